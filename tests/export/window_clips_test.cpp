// The export dialog's previews, moves and pace.
#include <cmath>

#include "desktop/window_fixture.hpp"
#include "export/decoded.hpp"

namespace chromalife::testing {
namespace {

class WindowClips : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        REQUIRE_OR_SKIP(isInstalled("ffprobe") && isInstalled("ffmpeg"), "ffmpeg is needed");
    }

    void openDialog(const std::string& pattern, const std::string& more) const {
        desktop->launch({pattern, more, "--window=800x600", "--cell-size=20", "--look=plain", "--mode=monochrome",
                         "--paused", "--no-overlay", "--max-fps=10"});
        desktop->keys("ctrl+e");
    }
    void fill(const char* field, const std::string& text) const {
        desktop->click(field);
        desktop->keys("ctrl+a");
        desktop->enter(text);
    }
    std::vector<std::string> exportSmallGif() const {
        fill("wide", "80");
        fill("high", "60");
        fill("File/field", "~/clip.gif");
        EXPECT_TRUE(desktop->says("clip.gif"));
        return decodedFrames(desktop->home().pathOf("clip.gif"));
    }
    /// The share of a preview that is brighter than the dialog.
    double litShareOf(const std::string& preview) const {
        const std::vector<std::uint32_t> pixels = desktop->pixels(desktop->find(preview));
        const auto lit =
            std::count_if(pixels.begin(), pixels.end(), [](std::uint32_t pixel) { return (pixel & 0x808080U) != 0; });
        return static_cast<double>(lit) / static_cast<double>(pixels.size());
    }
};

double lightOf(const std::string& frame) {
    return differenceOf(frame, std::string(frame.size(), '\0')).mean;
}

TEST_F(WindowClips, ThePreviewHasTheShapeAndTheCropOfTheFrame) {
    openDialog("block", "--centre=0,0");
    // The block is 40 pixels square. Upright, the frame is 337.5 by 600 of the window's.
    EXPECT_TRUE(eventually([&] { return std::abs(litShareOf("preview") * 800 * 600 / 1600 - 1) < 0.3; }));
    desktop->click("Upright");
    EXPECT_TRUE(eventually([&] { return std::abs(litShareOf("preview") * 337.5 * 600 / 1600 - 1) < 0.2; }));
    const Rect preview = desktop->find("preview");
    EXPECT_NEAR(preview.width, preview.height * 9.0 / 16, 1);
}

TEST_F(WindowClips, AMoveEndsAtTheViewThatIsFoundInTheWindow) {
    openDialog("block", "--centre=0,0");
    desktop->click("GIF");
    desktop->click("Moves…");
    desktop->find("End here");
    for (int notch = 0; notch < 4; ++notch) desktop->click({400, 300}, kWheelUp);
    const double zoom = std::stod(desktop->status("cell_size")) / 20;
    ASSERT_GT(zoom, 1.4);
    desktop->click("End here");
    EXPECT_TRUE(eventually([&] { return litShareOf("preview of the end") > 1.5 * litShareOf("preview"); }));
    fill("seconds", "0.2");
    const std::vector<std::string> frames = exportSmallGif();
    ASSERT_EQ(frames.size(), 6U) << "at the window's 30 generations a second";
    EXPECT_NEAR(lightOf(frames.back()) / lightOf(frames.front()), zoom * zoom, 0.3 * zoom * zoom);
}

TEST_F(WindowClips, EnterTakesTheViewAndBringsTheDialogBack) {
    openDialog("block", "--centre=0,0");
    desktop->click("GIF");
    desktop->click("Moves…");
    desktop->find("End here");
    for (int notch = 0; notch < 4; ++notch) desktop->click({400, 300}, kWheelUp);
    desktop->keys("Return");
    EXPECT_TRUE(eventually([&] { return litShareOf("preview of the end") > 1.5 * litShareOf("preview"); }));
}

TEST_F(WindowClips, ALoopHasTheWindowsOwnSpeed) {
    openDialog("blinker", "--interval=250");
    desktop->click("GIF");
    desktop->click("Loop without a seam");
    // Two generations of a quarter of a second, at 20 frames a second.
    const std::vector<std::string> frames = exportSmallGif();
    EXPECT_EQ(frames.size(), 10U);
    EXPECT_GT(changesIn(frames).front(), 0);
}

}  // namespace
}  // namespace chromalife::testing
