#include "desktop/window_fixture.hpp"

namespace chromalife::testing {
namespace {

TEST_F(WindowTest, TheBrushDrawsTheStateThatIsPicked) {
    const std::string file = desktop->home().write("head.rle", "x = 1, y = 1, rule = WireWorld\nA!");
    desktop->launch({file, "--window=800x600", "--cell-size=20", "--paused"});
    EXPECT_EQ(desktop->status("mode"), "\"states\"");
    desktop->click("tools/State");
    desktop->click("3");
    desktop->click("tools/Pencil");
    desktop->click(Point{300, 120});
    ASSERT_TRUE(desktop->reaches("population", "2"));
    desktop->keys("ctrl+a ctrl+c");
    const auto copiedWire = [&] {
        const std::string text = desktop->clipboard();
        return text.find('C', text.find("WireWorld")) != std::string::npos;
    };
    EXPECT_TRUE(eventually(copiedWire));
}

}  // namespace
}  // namespace chromalife::testing
