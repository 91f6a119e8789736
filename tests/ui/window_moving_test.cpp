// Placing cells to the very cell and generation, by keys, buttons and drags.
#include <cstdio>

#include "desktop/window_fixture.hpp"

namespace chromalife::testing {
namespace {

TEST_F(WindowTest, ASelectionIsDraggedNudgedAndTurnedAndThenGivesTheKeysBack) {
    launchEll();
    const std::string start = desktop->status("cells_checksum");
    const std::string interval = desktop->status("interval_ms");
    desktop->keys("v");
    desktop->drag(middleOf({0, 0}), middleOf({2, 2}), kLeft);
    desktop->drag(middleOf({1, 1}), middleOf({4, -2}), kLeft);
    EXPECT_EQ(desktop->status("bounds"), "[3,-3,2,3]");
    desktop->keys("Up Right shift+Left");
    EXPECT_EQ(desktop->status("bounds"), "[-6,-4,2,3]");
    desktop->keys("shift+r");
    EXPECT_EQ(desktop->status("bounds"), "[-6,-3,3,2]");
    // The box goes back too, and so still holds the cells.
    desktop->keys("ctrl+z ctrl+z");
    EXPECT_EQ(desktop->status("cells_checksum"), start);
    desktop->keys("Down shift+Return");
    EXPECT_EQ(desktop->status("bounds"), "[0,1,2,3]");
    EXPECT_EQ(desktop->status("interval_ms"), interval);
    EXPECT_EQ(desktop->status("generation"), "0");
    desktop->keys("Right");
    EXPECT_EQ(desktop->status("generation"), "1");
}

TEST_F(WindowTest, APastedGliderIsNudgedAndPhasedAndPutDown) {
    desktop->launch({"--size=40x30", "--density=0", "--window=800x600", "--cell-size=20", "--look=plain", "--paused",
                     "--max-fps=10"});
    desktop->setClipboard("x = 3, y = 3\nbo$2bo$3o!\n");
    const auto paste = [&] {
        desktop->point({300, 200});
        desktop->keys("ctrl+v");
        desktop->find("ghost/Phase 0");
    };
    paste();
    desktop->keys("shift+Return");
    int left = 0;
    int top = 0;
    ASSERT_EQ(std::sscanf(desktop->status("bounds").c_str(), "[%d,%d,3,3]", &left, &top), 2);
    desktop->keys("ctrl+z");

    // Once nudged, it stays while the pointer goes to the buttons. Four phases back are one cell up and one left.
    paste();
    desktop->keys("Right Right shift+Down period comma comma comma comma");
    desktop->click("edit/Back");
    desktop->find("ghost/Phase -4");
    desktop->click("edit/Up");
    desktop->click("Put down");
    EXPECT_TRUE(desktop->reaches("bounds", "[" + std::to_string(left + 1) + "," + std::to_string(top + 8) + ",3,3]"));
    EXPECT_EQ(desktop->status("population"), "5");
    EXPECT_EQ(desktop->status("generation"), "0");
}

}  // namespace
}  // namespace chromalife::testing
