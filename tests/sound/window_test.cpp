#include <gmock/gmock.h>

#include "desktop/window_fixture.hpp"
#include "sound/click_track.hpp"
#include "sound/sound_server.hpp"

namespace chromalife::testing {
namespace {

using ::testing::HasSubstr;

class SoundInAWindow : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        REQUIRE_OR_SKIP(SoundServer::available(), "needs pulseaudio, pactl and ffmpeg");
    }

    void launchAtTheMeter(const std::vector<std::string>& more = {}) const {
        std::vector<std::string> arguments{"glider", "--window=800x600", "--look=plain", "--paused", "--max-fps=15"};
        arguments.insert(arguments.end(), more.begin(), more.end());
        desktop->launch(arguments, server.environment());
        desktop->click("Show");
        desktop->click("Sound");
    }
    Outcome run(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), CHROMALIFE_PROGRAM);
        Invocation invocation = desktop->onScreen(std::move(arguments));
        for (const std::string& change : server.environment()) invocation.environment.push_back(change);
        return runToEnd(invocation);
    }
    /// Waits until the lamp in the middle of a part of the meter is on, or off.
    bool turns(const std::string& part, bool on) const {
        const Point middle = centreOf(desktop->find("meter/" + part));
        return soon([&] {
            const auto row = desktop->pixels({middle.x, middle.y, 6, 1});
            return std::ranges::any_of(row, [](std::uint32_t colour) { return colour >> 16U > 128; }) == on;
        });
    }

    SoundServer server;
};

TEST_F(SoundInAWindow, MovesTheMeterOnlyOnceASourceIsChosen) {
    server.start();
    const Process player(
        server.client({"paplay", desktop->home().write("clicks.wav", ClickTrack{120, 60, 0, 0.5, 8000}.wav())}));
    launchAtTheMeter();
    EXPECT_THAT(server.control({"list", "clients"}), ::testing::Not(HasSubstr("Chromalife")));
    desktop->click("sound source");
    desktop->click("Monitor of Null Output");
    for (const char* part : {"Bass", "Beat"}) {
        EXPECT_TRUE(turns(part, true)) << part;
        EXPECT_TRUE(turns(part, false)) << part;
    }
    EXPECT_TRUE(server.recorded());
    desktop->click("sound source");
    desktop->click("Off");
    EXPECT_TRUE(eventually([&] { return !server.recorded(); }));
}

TEST_F(SoundInAWindow, TellsOfADeviceThatGoesAndReturns) {
    server.start();
    server.plugInMicrophone();
    desktop->launch({"glider", "--window=200x200", "--max-fps=10", "--audio=stage"}, server.environment());
    server.unplugMicrophone();
    EXPECT_TRUE(desktop->says("Stage microphone has gone"));
    server.plugInMicrophone();
    EXPECT_TRUE(desktop->says("the sound is back"));
}

TEST_F(SoundInAWindow, PlaysAFileWithoutAnOutputAndKeepsItAfterABadChoice) {
    desktop->home().write("clicks.wav", ClickTrack{}.wav());
    desktop->home().write("words.wav", "Only words.");
    launchAtTheMeter();
    const auto choose = [&](const char* file) {
        desktop->click("sound source");
        desktop->click("A file…");
        desktop->find("Up");
        desktop->enter("~");
        desktop->click(file);
    };
    choose("clicks.wav");
    EXPECT_TRUE(desktop->says("followed in silence"));
    choose("words.wav");
    EXPECT_TRUE(desktop->says("words.wav: it is not a sound file"));
    EXPECT_TRUE(turns("Beat", false));
    EXPECT_TRUE(turns("Beat", true));
}

TEST_F(SoundInAWindow, EndsAtTheStartWithOneLineForWhatIsMissing) {
    const auto expectEnd = [&](const std::vector<std::string>& arguments, int exitCode, const char* cause) {
        const Outcome outcome = run(arguments);
        EXPECT_EQ(outcome.exitCode, exitCode);
        EXPECT_THAT(outcome.errors, HasSubstr(cause));
        EXPECT_EQ(std::ranges::count(outcome.errors, '\n'), 1) << outcome.errors;
    };
    expectEnd({"list", "audio"}, 3, "there is no sound device");
    expectEnd({"--window=200x200", "--audio=system"}, 3, "there is no sound device");
    expectEnd({"--window=200x200", "--audio=missing.wav"}, 2, "cannot play missing.wav");
    server.start();
    expectEnd({"--window=200x200", "--audio=piano"}, 2, "chromalife list audio");
    EXPECT_THAT(run({"list", "audio"}).output, ::testing::StartsWith("null.monitor  1  Monitor of Null Output\n"));
}

}  // namespace
}  // namespace chromalife::testing
