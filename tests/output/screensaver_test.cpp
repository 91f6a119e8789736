#include <unistd.h>

#include <csignal>

#include "output/output_fixture.hpp"
#include "output/x_client.hpp"

namespace chromalife::testing {
namespace {

constexpr int kPixelsOfTheEll = 4 * 20 * 20;

class Screensaver : public OutputTest {
protected:
    Invocation invocation(const std::vector<std::string>& flags, const std::string& variable = "") const {
        Invocation asked = desktop->onScreen({CHROMALIFE_PROGRAM});
        asked.arguments.insert(asked.arguments.end(), flags.begin(), flags.end());
        asked.environment.push_back("XSCREENSAVER_WINDOW=" + variable);
        return asked;
    }
    std::vector<std::string> ellFlags(const std::vector<std::string>& more) const {
        std::vector<std::string> flags = kPlainly;
        std::erase(flags, "--window=400x320");
        flags.push_back(desktop->home().write("ell.lif", kEll));
        flags.insert(flags.end(), more.begin(), more.end());
        return flags;
    }
};

TEST_F(Screensaver, FillsTheWindowFollowsItsSizeAndLeavesInputAndFilesAlone) {
    XClient owner(*desktop);
    const XClient::Id window = owner.open({400, 320});
    Process program(invocation(ellFlags({"-window-id", std::to_string(window)})));
    ASSERT_TRUE(eventually([&] { return owner.litIn({0, 0, 400, 320}) == kPixelsOfTheEll; })) << program.errors();
    EXPECT_EQ(owner.litIn({190, 150, 40, 60}), kPixelsOfTheEll);

    desktop->input("mousemove 50 50 click 1 key F9 Right ctrl+q");
    EXPECT_TRUE(eventually([&] { return owner.wasClicked(); }));
    owner.resize(window, {600, 440});
    EXPECT_TRUE(eventually([&] { return owner.litIn({290, 210, 40, 60}) == kPixelsOfTheEll; }));
    EXPECT_EQ(owner.sizeOfChild(window), (Size{600, 440}));
    EXPECT_EQ(owner.litIn({0, 0, 600, 440}), kPixelsOfTheEll);

    program.signal(SIGTERM);
    EXPECT_EQ(program.wait(), 0);
    EXPECT_FALSE(std::filesystem::exists(desktop->home().pathOf("config/chromalife")));
}

TEST_F(Screensaver, EndsQuietlyWhenTheWindowGoesWhetherItRestsOrDraws) {
    XClient owner(*desktop);
    for (const bool rests : {true, false}) {
        const XClient::Id window = owner.open({400, 320});
        std::ostringstream id;
        id << "0x" << std::hex << window;
        Process program(invocation(rests ? ellFlags({}) : std::vector<std::string>{"--look=plain"}, id.str()));
        ASSERT_TRUE(eventually([&] { return owner.litIn({0, 0, 400, 320}) > 0; })) << program.errors();
        owner.destroy(window);
        ASSERT_TRUE(eventually([&] { return !program.running(); }));
        EXPECT_EQ(program.wait(), 0);
        EXPECT_EQ(program.errors(), "");
    }
}

TEST_F(Screensaver, WithoutADaemonRootIsTheRootWindow) {
    Process program(invocation(ellFlags({"-root"})));
    const XClient client(*desktop);
    EXPECT_TRUE(eventually([&] { return client.litIn({502, 374, 40, 60}) == kPixelsOfTheEll; })) << program.errors();
}

TEST_F(Screensaver, ABadIdIsNamed) {
    const auto expectRefusal = [&](const Invocation& asked, const std::string& words) {
        const Outcome outcome = runToEnd(asked);
        EXPECT_EQ(outcome.exitCode, 2);
        EXPECT_NE(outcome.errors.find(words), std::string::npos) << outcome.errors;
    };
    expectRefusal(invocation({"--window-id=0x7654321"}), "0x7654321: there is no such window");
    expectRefusal(invocation({"--window-id=big"}), "--window-id: 'big' is not an X11 window's id");
    expectRefusal(invocation({}, "big"), "XSCREENSAVER_WINDOW: 'big' is not");
    expectRefusal(invocation({"--root", "--controls"}), "cannot go with");
}

TEST_F(Screensaver, XscreensaverRunsTheEntryThatOurScriptAdds) {
    REQUIRE_OR_SKIP(isInstalled("xscreensaver"), "needs xscreensaver");
    const ScratchFolder& home = desktop->home();
    home.write(".xscreensaver",
               "mode: one\nselected: 1\nfade: False\nunfade: False\nlock: False\nsplash: False\n"
               "programs: \\\n\t\tfalse --root \\n\\\n\ndpmsEnabled: False\n");
    run({"sh", ADD_TO_XSCREENSAVER});
    const std::string once = home.read(".xscreensaver");
    run({"sh", ADD_TO_XSCREENSAVER});
    EXPECT_EQ(home.read(".xscreensaver"), once);
    EXPECT_NE(once.find("\n\ndpmsEnabled: False\n"), std::string::npos) << once;

    // Its own folder comes first on its PATH, but has no Chromalife unless one is installed.
    std::filesystem::permissions(home.path(), std::filesystem::perms::all);
    std::filesystem::copy_file(CHROMALIFE_PROGRAM, home.pathOf("chromalife"));
    Invocation daemon = desktop->onScreen({"xscreensaver", "--no-splash", "--verbose"});
    // It runs no screensaver for root, who therefore hands over to an ordinary user.
    if (geteuid() == 0)
        daemon.arguments.insert(daemon.arguments.begin(),
                                {"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"});
    daemon.environment.insert(daemon.environment.end(), {"PATH=" + home.path().string() + ":/usr/bin:/bin",
                                                         "DBUS_SESSION_BUS_ADDRESS=unix:path=" + home.pathOf("bus"),
                                                         "DBUS_SYSTEM_BUS_ADDRESS=unix:path=" + home.pathOf("bus")});
    Process xscreensaver(daemon);
    const XClient client(*desktop);
    const auto command = [&](const char* word) {
        return runToEnd(desktop->onScreen({"xscreensaver-command", word})).exitCode == 0;
    };
    ASSERT_TRUE(eventually([&] { return command("--activate"); })) << xscreensaver.errors();
    const auto drawn = [&] {
        return run({"xwininfo", "-root", "-tree"}).find("\"Chromalife\")  1024x768+0+0") != std::string::npos;
    };
    EXPECT_TRUE(eventually([&] {
        return drawn() && client.litIn({0, 700, 1024, 20}) > 1000;
    })) << xscreensaver.errors();
    EXPECT_TRUE(command("--deactivate"));
    EXPECT_TRUE(eventually([&] { return !drawn(); }));
    command("--exit");
}

}  // namespace
}  // namespace chromalife::testing
