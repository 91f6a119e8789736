#include <arpa/inet.h>
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <sys/socket.h>
#include <unistd.h>

#include <atomic>
#include <fstream>
#include <thread>

#include "desktop/window_fixture.hpp"
#include "formats/write.hpp"
#include "remote/osc_bytes.hpp"
#include "remote/udp_socket.hpp"
#include "sound/click_track.hpp"
#include "sound/sound_server.hpp"

namespace chromalife::testing {
namespace {

using ::testing::HasSubstr;

/// Sends the packets round and round, to a port of loopback, for as long as it lives.
class Flood {
public:
    Flood(std::uint16_t port, std::vector<std::string> packets)
        : thread_([this, port, all = std::move(packets)] { send(port, all); }) {}
    ~Flood() {
        over_ = true;
        thread_.join();
    }

    int rounds() const { return rounds_; }

private:
    void send(std::uint16_t port, const std::vector<std::string>& packets) {
        const int sender = socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0);
        const sockaddr_in to{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
        for (; !over_; ++rounds_) {
            for (const std::string& packet : packets)
                sendto(sender, packet.data(), packet.size(), 0, reinterpret_cast<const sockaddr*>(&to), sizeof to);
            std::this_thread::sleep_for(std::chrono::microseconds(500));  // Other tests need the machine too.
        }
        close(sender);
    }

    std::atomic<bool> over_ = false;
    std::atomic<int> rounds_ = 0;
    std::thread thread_;
};

class OscWindow : public WindowTest {
protected:
    void SetUp() override {
        REQUIRE_OR_SKIP(CHROMALIFE_HAS_LIBLO && isInstalled("oscsend"), "needs liblo and oscsend");
        WindowTest::SetUp();
    }

    std::string flag() const { return fmt::format("--osc={}", port); }

    void oscsend(const std::string& name, const std::vector<std::string>& values = {}) const {
        std::vector<std::string> words{"oscsend", "127.0.0.1", std::to_string(port), "/chromalife/" + name};
        words.insert(words.end(), values.begin(), values.end());
        ASSERT_EQ(runToEnd({words}).exitCode, 0);
    }

    /// Returns once all that was sent before has been dealt with.
    void catchUp() {
        const std::string mark = std::to_string(++marks_);
        // The system may drop a packet that follows a flood.
        ASSERT_TRUE(eventually([&] {
            oscsend("interval", {"i", mark});
            return desktop->status("interval_ms") == mark;
        }));
    }

    /// The addresses to which the port is bound, as the kernel spells them.
    std::vector<std::string> boundAddresses() const {
        std::vector<std::string> addresses;
        for (const char* table : {"/proc/net/udp", "/proc/net/udp6"}) {
            std::ifstream rows(table);
            for (std::string row, local, rest; rows >> row >> local && std::getline(rows, rest);) {
                if (local.ends_with(fmt::format(":{:04X}", port)))
                    addresses.push_back(local.substr(0, local.find(':')));
            }
        }
        return addresses;
    }
    static std::vector<std::string> only(const char* address) { return {fmt::format("{:08X}", inet_addr(address))}; }

    const std::uint16_t port = remote::UdpSocket({}).endpoint().port;

private:
    int marks_ = 100;
};

TEST_F(OscWindow, ListensOnLoopbackAloneUnlessToldOtherwise) {
    launchEll({flag()});
    EXPECT_EQ(boundAddresses(), only("127.0.0.1"));
    const Outcome second = runToEnd(desktop->onScreen({CHROMALIFE_PROGRAM, flag(), "--window=200x200"}));
    EXPECT_EQ(second.exitCode, 3);
    EXPECT_THAT(second.errors, HasSubstr(fmt::format("127.0.0.1:{}: the port is in use", port)));
    EXPECT_EQ(runToEnd(desktop->onScreen({CHROMALIFE_PROGRAM, "--osc=70000"})).exitCode, 2);

    launchEll({fmt::format("--osc=127.0.0.2:{}", port)});
    EXPECT_EQ(boundAddresses(), only("127.0.0.2"));
}

TEST_F(OscWindow, OscsendWorksParametersAndActionsAndLeavesNoPreference) {
    launchEll({flag()});
    // With no key pressed, so it is the message that wakes the window.
    oscsend("background", {"s", "#ff0000"});
    EXPECT_TRUE(eventually([&] { return desktop->pixel({30, 30}) == 0xff0000; }));

    oscsend("turn", {"f", "12.3"});
    oscsend("tilt", {"d", "20.5"});
    oscsend("mode", {"s", "majority"});
    oscsend("persistence", {"T"});
    oscsend("centre", {"hf", "3", "-2"});
    oscsend("step", {"f", "1"});
    oscsend("step", {"f", "0"});
    oscsend("step");
    catchUp();
    EXPECT_EQ(desktop->status("turn"), "12.3");
    EXPECT_EQ(desktop->status("tilt"), "20.5");
    EXPECT_EQ(desktop->status("mode"), R"("majority")");
    EXPECT_EQ(desktop->status("persistence"), "true");
    EXPECT_EQ(desktop->status("centre"), "[3,-2]");
    EXPECT_EQ(desktop->status("generation"), "2");

    desktop->keys("ctrl+q");
    EXPECT_EQ(desktop->program().wait(), 0);
    EXPECT_THAT(desktop->home().read("config/chromalife/settings.toml"), ::testing::Not(HasSubstr("tilt")));
}

TEST_F(OscWindow, MovesAShadersSliderButCannotLoadOneOrQuit) {
    std::ifstream example(EXAMPLE_SHADER);
    desktop->home().write("config/chromalife/shaders/ripples.glsl",
                          std::string(std::istreambuf_iterator<char>(example), {}));
    desktop->launch(
        {"--mode=ripples", "--seed=1", "--window=200x160", "--look=plain", "--paused", "--no-overlay", flag()});
    const auto coloursAfterAStep = [&] {
        oscsend("step");
        catchUp();
        std::string colours = desktop->status("colour_checksum");
        oscsend("step-back");
        return colours;
    };
    const std::string before = coloursAfterAStep();
    ASSERT_EQ(coloursAfterAStep(), before);
    oscsend("ripples.spacing", {"f", "33"});
    EXPECT_NE(coloursAfterAStep(), before);

    oscsend("mode", {"s", "age"});
    oscsend("mode", {"s", "ripples"});
    for (const char* name : {"quit", "screenshot", "open", "help"}) oscsend(name);
    catchUp();
    EXPECT_EQ(desktop->status("mode"), R"("age")");
    EXPECT_TRUE(desktop->says("not a built-in mode"));
    for (const auto& file : std::filesystem::recursive_directory_iterator(desktop->home().path()))
        EXPECT_NE(file.path().extension(), ".png");
}

TEST_F(OscWindow, AnswersKeysDuringAFloodAndTakesTheLastValueOfABurst) {
    launchEll({flag()});
    {
        const Flood flood(port, {"", "rubbish", osc::message("/chromalife/glow", "b"), osc::message("/chromalife/quit"),
                                 osc::message("/chromalife/look", "s", osc::text("none such")),
                                 osc::message("/chromalife/fill-selection"), osc::message("/chromalife/level-camera"),
                                 osc::message("/chromalife/hue", "i", osc::int32(7))});
        ASSERT_TRUE(eventually([&] { return flood.rounds() > 1000; }));
        desktop->keys("Right Right Right");
        EXPECT_EQ(desktop->status("generation"), "3");
        // One line in a few seconds, and not one for each packet.
        EXPECT_LT(std::ranges::count(desktop->program().errors(), '\n'), flood.rounds() / 100);
    }
    catchUp();
    std::vector<std::string> burst;
    for (int turn = 1; turn <= 2000; ++turn) burst.push_back(osc::message("/chromalife/turn", "i", osc::int32(turn)));
    const Flood bundles(port, {osc::bundle(burst)});
    EXPECT_TRUE(desktop->reaches("turn", "2000"));
}

TEST_F(OscWindow, AFloodLeavesTheUsersOwnWorldWithinUndo) {
    launchEll({flag()});
    const std::string drawing = desktop->status("cells_checksum");
    {
        std::vector<std::string> packets;
        for (const char* name :
             {"new-world", "clear", "toggle-wrap", "select-all", "fill-selection", "clear-selection"})
            packets.push_back(osc::message(std::string("/chromalife/") + name));
        const Flood flood(port, packets);
        ASSERT_TRUE(desktop->says("remote control is filling undo"));
        // From then on the flood may do nothing to a world that counts as the user's own.
        const auto state = [&] {
            return desktop->status("seed") + desktop->status("cells_checksum") + desktop->status("edges");
        };
        EXPECT_TRUE(eventually([&] {
            const std::string before = state();
            const int rounds = flood.rounds();
            return eventually([&] { return flood.rounds() > rounds + 1500; }) && state() == before;
        }));
    }
    catchUp();
    EXPECT_TRUE(eventually([&] {
        desktop->keys("--delay 0 --repeat 20 ctrl+z");
        return desktop->status("cells_checksum") == drawing;
    }));
}

TEST_F(OscWindow, ThePageTurnsItOnAndOff) {
    launchWithOverlay();
    desktop->click("Show");
    desktop->click("Remote");
    desktop->click("OSC/port");
    desktop->enter(std::to_string(port));
    EXPECT_THAT(boundAddresses(), ::testing::IsEmpty());
    desktop->click("Listen");
    ASSERT_TRUE(eventually([&] { return boundAddresses() == only("127.0.0.1"); }));
    catchUp();
    desktop->click("Listen");
    EXPECT_TRUE(eventually([&] { return boundAddresses().empty(); }));
}

TEST_F(OscWindow, APortThatCannotBeHadLeavesTheOneThatWorks) {
    desktop->launch({"glider", "--window=800x600", "--look=plain", "--paused", "--max-fps=10", flag()});
    desktop->click("Show");
    desktop->click("Remote");
    const auto ask = [&](const std::string& endpoint) {
        desktop->click("OSC/port");
        desktop->keys("ctrl+a");
        desktop->enter(endpoint);
    };
    const remote::UdpSocket anotherPort({});
    const remote::UdpSocket anotherAddress({"127.0.0.2", port});
    for (const std::string& taken : {toText(anotherPort.endpoint()), toText(anotherAddress.endpoint())}) {
        ask(taken);
        ASSERT_TRUE(desktop->says(taken + ": the port is in use"));
        catchUp();
    }
    ask(fmt::format("127.0.0.3:{}", port));
    EXPECT_TRUE(desktop->says("listening for OSC on 127.0.0.3"));
    EXPECT_THAT(boundAddresses(), ::testing::UnorderedElementsAre(only("127.0.0.2")[0], only("127.0.0.3")[0]));
}

TEST_F(OscWindow, NoSceneLinkOrSettingStartsItOrMidiOrListening) {
    const ScratchFolder& home = desktop->home();
    // A file, since that can be listened to on any machine.
    const std::string sound = home.write("clicks.wav", ClickTrack{}.wav());
    home.write("config/chromalife/settings.toml",
               fmt::format("version = 1\nosc = {0}\naudio = '{1}'\n[window]\nosc = {0}\naudio = '{1}'\n"
                           "[midi]\nport = '0'\nch1_cc21 = 'glow'\n",
                           port, sound));
    Scene scene;
    scene.cells.add({0, 0});
    scene.view = View{.changes = {{"osc", std::to_string(port)}, {"midi", "0"}, {"audio", sound}}};
    const std::string link = formats::writeDocument(scene, {formats::Format::Link});
    for (const std::string& opened : {home.write("a.chroma", formats::writeDocument(scene, {formats::Format::Scene})),
                                      link.substr(0, link.find('\n'))}) {
        desktop->launch({opened, "--window=200x160", "--paused", "--no-overlay"});
        EXPECT_TRUE(desktop->says("osc"));  // As what was skipped.
        EXPECT_THAT(boundAddresses(), ::testing::IsEmpty());
        EXPECT_THAT(desktop->program().errors(), ::testing::Not(::testing::ContainsRegex("listening|MIDI")));
        EXPECT_EQ(desktop->status("sound_level"), "null");
    }
    REQUIRE_OR_SKIP(isInstalled("ffmpeg"), "needs ffmpeg");
    const SoundServer absent;
    launchEll({"--audio=" + sound}, absent.environment());
    EXPECT_NE(desktop->status("sound_level"), "null");
}

}  // namespace
}  // namespace chromalife::testing
