// What the window tells of a pattern and its file.
#include <fmt/core.h>

#include "desktop/window_fixture.hpp"

namespace chromalife::testing {
namespace {

class WindowFiles : public WindowTest {
protected:
    void launchWith(const std::string& file) const {
        desktop->launch({file, "--window=800x600", "--look=plain", "--mode=monochrome", "--paused", "--max-fps=10"});
    }
    bool titleBecomes(const std::string& title) const {
        return eventually([&] {
            return runToEnd(desktop->onScreen({"xdotool", "getactivewindow", "getwindowname"})).output == title + '\n';
        });
    }
    bool clipboardBecomes(const std::string& text) const {
        return eventually([&] { return desktop->clipboard() == text; });
    }
};

TEST_F(WindowFiles, NotesAndTheApgcodeAreShownAndCopiedAsTheyAre) {
    std::string file = "#N 100% ## Планер %s%n\n#O Richard Guy\n";
    std::string comments;
    for (int line = 0; line < 3000; ++line) {
        file += fmt::format("#C {} %s ## 生命\n", line);
        comments += fmt::format("{} %s ## 生命\n", line);
    }
    launchWith(desktop->home().write("notes.rle", file + "x = 3, y = 3\nbo$2bo$3o!\n"));
    desktop->click("Notes");
    desktop->click("Copy");
    EXPECT_TRUE(clipboardBecomes("100% ## Планер %s%n\nRichard Guy\n" + comments));
    desktop->click(centreOf(desktop->find("notes/comments")));
    desktop->keys("ctrl+a Delete ctrl+c");
    EXPECT_TRUE(clipboardBecomes(comments.substr(0, comments.size() - 1)));
    desktop->keys("Escape Escape");
    ASSERT_TRUE(eventually([&] { return !desktop->shown("notes/comments"); }));

    desktop->keys("i");
    desktop->find("identify/Glider");
    desktop->click("Copy");
    EXPECT_TRUE(clipboardBecomes("xq4_153"));
}

TEST_F(WindowFiles, TheTitleAndTheRecentFilesFollowWhatIsOpenedAndSaved) {
    const std::string first = desktop->home().write("first.lif", kEll);
    launchWith(first);
    EXPECT_TRUE(titleBecomes("first.lif - Chromalife"));
    desktop->keys("ctrl+s");
    desktop->find("Save the world/");
    desktop->enter(desktop->home().pathOf("second.rle"));
    EXPECT_TRUE(titleBecomes("second.rle - Chromalife"));
    desktop->keys("Return");
    EXPECT_TRUE(titleBecomes("Chromalife"));
    desktop->keys("ctrl+q");
    ASSERT_EQ(desktop->program().wait(), 0);

    std::filesystem::remove(first);
    launchWith("block");
    desktop->keys("ctrl+o");
    desktop->click("Recent");
    desktop->click("first.lif");
    desktop->find("preview/reason");
    desktop->keys("Up");
    desktop->find("preview/Population 4");
    desktop->find("preview/picture");
    desktop->keys("Return");
    EXPECT_TRUE(titleBecomes("second.rle - Chromalife"));
}

}  // namespace
}  // namespace chromalife::testing
