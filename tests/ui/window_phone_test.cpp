// The overlay in a window of a phone's size, worked by clicks alone.
#include "desktop/window_fixture.hpp"

namespace chromalife::testing {
namespace {

class Phone : public WindowTest {
protected:
    static constexpr Rect kWindow{0, 0, 390, 844};

    void expectAllWithinTheWindow() const {
        for (const auto& [path, area] : desktop->allShown()) {
            EXPECT_FALSE(path.starts_with("/cut/")) << path;
            // One that lies wholly beside its card is clipped to nothing.
            EXPECT_FALSE(area.empty()) << path;
            EXPECT_TRUE(area.left >= 0 && area.right() <= kWindow.width) << path;
            // Figures are also listed outside the panel, even where they have been scrolled out of sight.
            EXPECT_TRUE(!path.starts_with("/panel/") || kWindow.contains(area)) << path;
        }
    }
};

TEST_F(Phone, EveryTabFitsUnderTheWorld) {
    desktop = std::make_unique<Desktop>(Size{500, 960});
    desktop->launch({"glider", "--window=390x844", "--look=plain", "--mode=majority", "--paused", "--max-fps=10"});
    EXPECT_GE(desktop->find("transport/Play").height, 40);
    EXPECT_GE(desktop->find("tools/Undo").height, 36);
    EXPECT_FALSE(desktop->shown("panel/"));
    expectAllWithinTheWindow();

    desktop->click("transport/Panel");
    EXPECT_GT(desktop->find("panel/").top, kWindow.height / 3);
    desktop->click("Gallery/Blend Spectrum");
    EXPECT_EQ(desktop->status("mode"), "\"blend-spectrum\"");
    for (const std::string tab : {"World", "Colour", "Look", "Show", "Inspect", "Gallery", "Patterns"}) {
        SCOPED_TRACE(tab);
        desktop->click(("panel/" + tab).c_str());
        desktop->find("panel/" + tab + "/");
        expectAllWithinTheWindow();
    }

    // Picking a pattern up closes the sheet.
    const std::string cells = desktop->status("cells_checksum");
    desktop->click("Highlights/Gosper glider gun");
    desktop->click("edit/Put down");
    EXPECT_FALSE(desktop->shown("panel/"));
    EXPECT_NE(desktop->status("cells_checksum"), cells);
    expectAllWithinTheWindow();
    desktop->click("tools/Undo");
    EXPECT_EQ(desktop->status("cells_checksum"), cells);
}

}  // namespace
}  // namespace chromalife::testing
