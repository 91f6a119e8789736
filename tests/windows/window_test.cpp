#include "windows/wine_fixture.hpp"

namespace chromalife::testing {
namespace {

class WindowsWindow : public WineTest {
protected:
    void launch(const std::vector<std::string>& arguments) const {
        std::vector<std::string> words{"env", "-C", desktop->home().path(), "wine", kUnpacked / "chromalife.exe"};
        words.insert(words.end(), arguments.begin(), arguments.end());
        words.insert(words.end(), {"--look=plain", "--mode=monochrome", "--paused", "--max-fps=10"});
        desktop->launchCommand(words, wineEnvironment());
    }
    void quit() const {
        desktop->keys("ctrl+q");
        EXPECT_EQ(desktop->program().wait(), 0) << desktop->program().errors();
    }
    void setDotsPerInch(int dots) const {
        outputOf(R"(wine reg add 'HKCU\Control Panel\Desktop' /f /v LogPixels /t REG_DWORD /d )" +
                 std::to_string(dots));
    }
    /// Offers the bytes on X11's clipboard, which Wine turns into Windows's, until they are in hand under that title.
    bool pastes(const std::string& type, const std::string& bytes, const std::string& title) const {
        Invocation owner = desktop->onScreen({"xclip", "-quiet", "-selection", "clipboard", "-target", type});
        owner.input = bytes;
        const Process offer(owner);
        return eventually([&] {
            desktop->keys("ctrl+v");
            desktop->status("population");
            return desktop->shown(title + "/Put down").has_value();
        });
    }
};

TEST_F(WindowsWindow, DrawsSavesReopensAndKeepsItsSettingsInAppData) {
    desktop->home().write("Папка 🌱/世界.lif", kEll);
    launch({R"(Папка 🌱\世界.lif)", "--size=32x24", "--window=640x480", "--cell-size=20", "--no-overlay"});
    EXPECT_TRUE(eventually([&] { return lit({330, 250}) && !lit({350, 250}); }));
    EXPECT_FALSE(desktop->icons().empty());
    desktop->click({110, 110});
    EXPECT_EQ(desktop->status("population"), "5");
    EXPECT_TRUE(eventually([&] { return lit({110, 110}); }));

    desktop->keys("ctrl+s");
    desktop->find("Save the world/");
    desktop->enter("Z:" + desktop->home().pathOf("drawn.chroma"));
    EXPECT_TRUE(eventually([&] { return !desktop->home().read("drawn.chroma").empty(); }));
    quit();
    EXPECT_TRUE(mentions(outputOf("cat '" + (applicationData() / "Roaming/chromalife/settings.toml").string() + "'"),
                         "世界.lif"));

    launch({"block", "--window=800x600"});
    desktop->keys("ctrl+o");
    desktop->click("Recent");
    desktop->click("drawn.chroma");
    desktop->keys("Return");
    EXPECT_TRUE(desktop->reaches("population", "5"));
    EXPECT_EQ(desktop->status("cells_checksum"),
              jsonOf("$LINUX run --engine reference drawn.chroma")["cells_checksum"].dump());
    quit();
}

TEST_F(WindowsWindow, ReachesOtherDrivesAndPastesBitmapsAndCopiedFiles) {
    launch({"block", "--window=800x600"});
    using namespace std::string_literals;
    // Three black pixels in a row, at 24 bits.
    const std::string bitmap = "BMB\0\0\0\0\0\0\0\66\0\0\0\50\0\0\0\3\0\0\0\1\0\0\0\1\0\30\0"s + std::string(36, '\0');
    EXPECT_TRUE(pastes("image/bmp", bitmap, "Pasted image"));
    EXPECT_TRUE(pastes("text/uri-list", "file://" + desktop->home().write("ell.lif", kEll) + "\r\n", "ell"));
    desktop->keys("Escape");

    desktop->keys("ctrl+o");
    const Rect entries = desktop->find("entries/");
    desktop->enter(R"(C:\)");
    desktop->click(entries.corner() + Point{60, 16});  // The first row is Z:, which is the root of Linux.
    desktop->click("Open a pattern, scene or image/field");
    desktop->enter(desktop->home().write("pair.lif", "#Life 1.06\n0 0\n5 0\n").substr(1));
    EXPECT_TRUE(desktop->reaches("population", "2"));
}

TEST_F(WindowsWindow, DrawsItsControlsLargerOnADenserScreen) {
    const auto heightOfButton = [&] {
        launch({"glider", "--window=1000x700"});
        const int height = stirAndFind("Step").height;
        quit();
        return height;
    };
    setDotsPerInch(120);
    const int large = heightOfButton();
    setDotsPerInch(96);
    EXPECT_NEAR(large, 1.25 * heightOfButton(), 1);
}

TEST_F(WindowsWindow, ShowsAnErrorInABoxWhereThereIsNoConsole) {
    // Like Explorer, the script host has no console and hands on no streams.
    desktop->home().write("drop.vbs",
                          R"(WScript.Quit CreateObject("WScript.Shell").Run("chromalife.exe no.rle", 1, True))");
    Process dropped(inShell("exec wine wscript drop.vbs"));
    EXPECT_TRUE(eventually([&] { return shell("xdotool getactivewindow getwindowname").output == "Chromalife\n"; }));
    EXPECT_LT(desktop->window().height, 200);
    desktop->keys("Return");
    EXPECT_EQ(dropped.wait(), 2);
}

}  // namespace
}  // namespace chromalife::testing
