#include <gmock/gmock.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>

#include "desktop/window_fixture.hpp"

#if CHROMALIFE_HAS_RTMIDI
#include <RtMidi.h>

namespace chromalife::testing {
namespace {

using ::testing::HasSubstr;

/// A controller on the JACK server that JACK_DEFAULT_SERVER names. It is plugged in for as long as it lives.
class Controller {
public:
    Controller() { out_.openVirtualPort("knobs"); }
    void send(const std::vector<unsigned char>& message) { out_.sendMessage(&message); }

private:
    RtMidiOut out_{RtMidi::UNIX_JACK, "Test desk"};
};

class MidiWindow : public WindowTest {
protected:
    void SetUp() override {
        REQUIRE_OR_SKIP(isInstalled("jackd") && RtMidi::getCompiledApiByName("jack") == RtMidi::UNIX_JACK,
                        "needs JACK");
        WindowTest::SetUp();
        // This program is a client too, and may write to a server that has stopped.
        std::signal(SIGPIPE, SIG_IGN);
        // For this program and all that it starts.
        setenv("JACK_DEFAULT_SERVER", serverName().c_str(), 1);
    }

    /// The server must go last, or its clients leave files in /dev/shm.
    void TearDown() override { desktop.reset(); }

    std::string serverName() const { return folder_.path().filename().string(); }

    /// In step with its clients, however late they are: else a busy machine would lose messages.
    void startServer() {
        server = std::make_unique<Process>(
            Invocation{{"jackd", "--name", serverName(), "--no-realtime", "--sync", "--timeout", "20000", "--port-max",
                        "32", "-d", "dummy", "--period", "1024"},
                       {"JACK_NO_AUDIO_RESERVATION=1"}});
        ASSERT_EQ(runToEnd({{"jack_wait", "--server", serverName(), "--wait", "--timeout", "60"}}).exitCode, 0)
            << server->errors();
        controller.emplace();
    }

    /// Sends the message until the window has the value.
    bool turnsTo(const std::vector<unsigned char>& message, const std::string& key, const std::string& value) {
        return eventually([&] {
            controller->send(message);
            return desktop->status(key) == value;
        });
    }

    bool remembers(const std::string& line) const {
        return eventually([&] { return settings().find(line) != std::string::npos; });
    }
    std::string settings() const { return desktop->home().read(kSettings); }

    static constexpr const char* kSettings = "config/chromalife/settings.toml";
    std::unique_ptr<Process> server;
    std::optional<Controller> controller;

private:
    ScratchFolder folder_;
};

TEST_F(MidiWindow, WithoutAServerItSaysOneLineAndStartsNone) {
    // This is what JACK's library would run, were it allowed to start a server.
    const std::string starter = desktop->home().write("start", "#!/bin/sh\ntouch \"$HOME/started\"\n");
    std::filesystem::permissions(starter, std::filesystem::perms::owner_all);
    desktop->home().write(".jackdrc", starter + '\n');
    Invocation invocation = desktop->onScreen({CHROMALIFE_PROGRAM, "--midi=Test desk", "--window=200x200"});
    invocation.environment.insert(invocation.environment.end(), {"JACK_START_SERVER=1", "JACK_NO_START_SERVER"});
    // The machine's own ports would make it a wrong name, and not a lack of any.
    invocation.environment.push_back("ALSA_CONFIG_PATH=" + desktop->home().write("alsa", ""));
    const Outcome outcome = runToEnd(invocation);
    EXPECT_EQ(outcome.exitCode, 3);
    EXPECT_THAT(outcome.errors, ::testing::MatchesRegex("chromalife: error: [^\n]*MIDI port[^\n]*\n"));
    EXPECT_FALSE(std::filesystem::exists(desktop->home().pathOf("started")));
}

TEST_F(MidiWindow, StoredBindingsWorkAndOutlastUnplugging) {
    ASSERT_NO_FATAL_FAILURE(startServer());
    const Outcome listed = runToEnd(desktop->onScreen({CHROMALIFE_PROGRAM, "list", "midi"}));
    EXPECT_THAT(listed.output, HasSubstr("Test desk:knobs"));
    EXPECT_EQ(listed.errors, "");
    EXPECT_EQ(runToEnd(desktop->onScreen({CHROMALIFE_PROGRAM, "--midi=organ", "--window=200x200"})).exitCode, 2);

    desktop->home().write(kSettings,
                          "version = 1\n[midi]\nch1_cc21 = 'tilt'\nch10_note36 = 'step'\nch10_note37 = 'quit'\n");
    launchEll({"--midi=test DESK"});
    ASSERT_TRUE(turnsTo({0xb0, 21, 127}, "tilt", "80"));
    controller->send({0x99, 37, 100});
    controller->send({0x99, 36, 100});
    controller->send({0x89, 36, 64});
    ASSERT_TRUE(turnsTo({0xb0, 21, 64}, "tilt", "40"));
    EXPECT_EQ(desktop->status("generation"), "1");

    controller.reset();
    ASSERT_TRUE(desktop->says("has gone"));
    controller.emplace();
    EXPECT_TRUE(turnsTo({0xb0, 21, 0}, "tilt", "0"));
    EXPECT_TRUE(desktop->says("knobs' is back"));
}

TEST_F(MidiWindow, OutlastsTheJackServer) {
    ASSERT_NO_FATAL_FAILURE(startServer());
    desktop->home().write(kSettings, "version = 1\n[midi]\nch1_cc21 = 'tilt'\n");
    launchEll({"--midi=knobs"});
    server.reset();
    controller.reset();
    ASSERT_TRUE(desktop->says("has gone"));
    ASSERT_NO_FATAL_FAILURE(startServer());
    EXPECT_TRUE(turnsTo({0xb0, 21, 127}, "tilt", "80"));
}

TEST_F(MidiWindow, APortThatHasGoneLeavesTheOneThatWorks) {
    ASSERT_NO_FATAL_FAILURE(startServer());
    std::optional<RtMidiOut> other(std::in_place, RtMidi::UNIX_JACK, "Other");
    other->openVirtualPort("pads");
    desktop->home().write(kSettings, "version = 1\n[midi]\nch1_cc21 = 'tilt'\n");
    desktop->launch({"glider", "--window=800x600", "--look=plain", "--paused", "--max-fps=10", "--midi=knobs"});
    for (const char* control : {"Show", "Remote", "MIDI/controller"}) desktop->click(control);
    desktop->find("Other:pads");
    other.reset();
    desktop->click("Other:pads");
    ASSERT_TRUE(desktop->says("there is no MIDI port"));
    EXPECT_TRUE(turnsTo({0xb0, 21, 127}, "tilt", "80"));
}

TEST_F(MidiWindow, AKnobIsBoundByMovingIt) {
    ASSERT_NO_FATAL_FAILURE(startServer());
    launchWithOverlay();
    desktop->click("Show");
    desktop->click("Remote");
    desktop->click("MIDI/controller");
    desktop->click("Test desk:knobs");
    ASSERT_TRUE(desktop->says("listening for MIDI"));

    desktop->click("Bindings/target");
    desktop->find("list/density");
    desktop->enter("turn");
    desktop->find("Bindings/Cancel");
    controller->send({0xb0, 21, 3});
    EXPECT_TRUE(remembers("ch1_cc21 = 'turn'"));
    EXPECT_TRUE(turnsTo({0xb0, 21, 32}, "turn", "-90"));

    // The key's action sets a parameter in its turn, but it is the action that is bound.
    desktop->click("Learn");
    desktop->find("Bindings/Cancel");
    desktop->keys("Home");
    ASSERT_EQ(desktop->status("turn"), "0");
    controller->send({0x99, 36, 100});
    EXPECT_TRUE(remembers("ch10_note36 = 'level-camera'"));
    EXPECT_TRUE(turnsTo({0xb0, 21, 32}, "turn", "-90"));
    EXPECT_TRUE(turnsTo({0x99, 36, 100}, "turn", "0"));

    desktop->click("turn/Bin");
    EXPECT_TRUE(eventually([&] { return settings().find("cc21") == std::string::npos; }));
    EXPECT_THAT(settings(), HasSubstr("level-camera"));

    launchWithOverlay();
    EXPECT_THAT(desktop->program().errors(), ::testing::Not(HasSubstr("MIDI")));
}

}  // namespace
}  // namespace chromalife::testing

#endif
