#include "desktop/window_fixture.hpp"
#include "distance/huge.hpp"

namespace chromalife::testing {
namespace {

using FarWindow = WindowTest;

TEST_F(FarWindow, ALongJumpInColourOffersHashLife) {
    launchWithOverlay();
    EXPECT_NE(desktop->status("engine"), "\"hashlife\"");
    desktop->click("transport/field");
    desktop->enter("1e12");
    desktop->click("Go there in Density");
    EXPECT_TRUE(desktop->reaches("generation", "1000000000000"));
    EXPECT_EQ(desktop->status("engine"), "\"hashlife\"");
    EXPECT_EQ(desktop->status("population"), "5");
}

TEST_F(FarWindow, AHugeFileIsDrawnAndDrawnIn) {
    desktop->launch({desktop->home().write("field.mc", fieldOfBlocks(30)), "--window=400x320", "--cell-size=20",
                     "--centre=0,0", "--look=plain", "--paused", "--no-overlay"});
    EXPECT_EQ(desktop->status("population"), "72057594037927936");
    // Cell (0, 0) is in the middle.
    EXPECT_TRUE(eventually([&] { return lit({200, 180}) && !lit({280, 240}); }));
    desktop->click({280, 240});
    EXPECT_TRUE(desktop->reaches("population", "72057594037927937"));
    EXPECT_TRUE(eventually([&] { return lit({280, 240}); }));
}

}  // namespace
}  // namespace chromalife::testing
