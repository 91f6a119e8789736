#include <gmock/gmock.h>

#include <cstdlib>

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
        std::vector<std::string> environment = server.environment();
        environment.push_back("PATH=" + desktop->home().pathOf("bin") + ':' + std::getenv("PATH"));
        desktop->launch(arguments, environment);
        desktop->click("Show");
        desktop->click("Sound");
    }
    /// From now on the program that is at the meter runs this script for ffmpeg.
    void replaceFfmpeg(const std::string& script) const {
        std::filesystem::permissions(desktop->home().write("bin/ffmpeg", "#!/bin/sh\n" + script),
                                     std::filesystem::perms::owner_all);
    }
    void exportVideo() const {
        desktop->click("File/field");
        desktop->keys("ctrl+a");
        desktop->enter("~/clip.mp4");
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

TEST_F(SoundInAWindow, AnswersWhileASourceIsSlowToOpen) {
    desktop->home().write("clicks.wav", ClickTrack{}.wav());
    launchAtTheMeter();
    replaceFfmpeg(R"(touch "$HOME/asked"; while [ -e "$HOME/asked" ]; do sleep 0.05; done; head -c 96000 /dev/zero)");
    desktop->click("sound source");
    desktop->click("A file…");
    desktop->find("Up");
    desktop->enter("~/clicks.wav");
    const std::filesystem::path asked = desktop->home().path() / "asked";
    ASSERT_TRUE(eventually([&] { return std::filesystem::exists(asked); }));
    desktop->keys("Right");
    EXPECT_EQ(desktop->status("generation"), "1");
    EXPECT_EQ(desktop->status("sound_level"), "null");
    std::filesystem::remove(asked);
    EXPECT_TRUE(desktop->reaches("sound_level", "0"));
}

TEST_F(SoundInAWindow, ExportsTheFileThatIsPlaying) {
    launchAtTheMeter({"--audio=" + desktop->home().write("click.wav", ClickTrack{.seconds = 0.2}.wav())});
    desktop->keys("ctrl+e");
    desktop->click("Small");
    exportVideo();
    ASSERT_TRUE(desktop->says("clip.mp4"));
    EXPECT_THAT(runToEnd({{"ffmpeg", "-i", desktop->home().pathOf("clip.mp4")}}).errors, HasSubstr("Audio: aac"));
}

TEST_F(SoundInAWindow, AnExportCanBeCancelledWhileItsSoundIsAnalysed) {
    launchAtTheMeter({"--audio=" + desktop->home().write("click.wav", ClickTrack{.seconds = 0.2}.wav())});
    // Silence without end, but nothing past the limit.
    replaceFfmpeg(R"(case "$*" in *-ss*) exit;; esac; while head -c 192000 /dev/zero; do sleep 0.1; done)");
    desktop->keys("ctrl+e");
    exportVideo();
    ASSERT_TRUE(eventually([&] {
        return std::ranges::any_of(desktop->shownUnder(""), [](const std::string& path) {
            return path.find("doing/analysing the sound") != std::string::npos;
        });
    }));
    desktop->click("Cancel");
    desktop->keys("Right");
    EXPECT_EQ(desktop->status("generation"), "1");
    EXPECT_FALSE(std::filesystem::exists(desktop->home().path() / "clip.mp4"));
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
    EXPECT_THAT(run({"list", "audio"}).output, ::testing::StartsWith("null.monitor  0  Monitor of Null Output\n"));
}

}  // namespace
}  // namespace chromalife::testing
