// How one frame follows another: easing, crossfades and calm.
#include "render/drawing.hpp"
#include "render/screen.hpp"

namespace chromalife::testing {
namespace {

constexpr Size kPixels{64, 48};
constexpr double kFrame = 1.0 / 60;

class Motion : public DrawingTest {
protected:
    formats::Image frame(const World& world, const render::Picture& picture, const render::Motion& motion) {
        if (!screen_) screen_.emplace(device());
        const gl::Texture target = gl::Texture::flat(gl::kRgba8, kPixels);
        gl::Framebuffer framebuffer;
        framebuffer.drawTo({&target});
        screen_->draw(world.subject(), picture, framebuffer.id(), motion);
        return {kPixels, gl::readPixels(kPixels)};
    }
    bool moving() const { return screen_->moving(); }

private:
    std::optional<render::Screen> screen_;
};

TEST_F(Motion, BirthsAndDeathsEase) {
    World world = worldOf({.cells = drawn({"OOO"}, {-1, 0})});
    const render::Picture picture = pictureOf(kPixels, 12, "crisp");
    const Point born{38, 18};
    const Point dying{26, 30};
    formats::Image before = frame(world, picture, {});
    const int dark = pixelAt(before, born)[0];
    world.engine().step(1);
    for (int tenth = 1; tenth <= 10; ++tenth) {
        const formats::Image after = frame(world, picture, {.phase = static_cast<float>(tenth) / 10});
        EXPECT_GT(pixelAt(after, born)[0], pixelAt(before, born)[0]);
        EXPECT_LT(pixelAt(after, dying)[0], pixelAt(before, dying)[0]);
        before = after;
    }
    EXPECT_EQ(pixelAt(before, dying)[0], dark);
}

TEST_F(Motion, ANewWorldFadesInOnlyWhenAsked) {
    const render::Picture picture = pictureOf(kPixels, 4, "plain");
    const World full = worldOf(soup({16, 12}, {}, 0));
    const World empty = worldOf({});
    formats::Image before = frame(full, picture, {});
    int frames = 0;
    do {
        const formats::Image after = frame(empty, picture, {.elapsedSeconds = kFrame, .fadesIn = true});
        EXPECT_LE(largestChange(before, after), 6);
        before = after;
    } while (moving() && ++frames < 1000);
    EXPECT_NEAR(frames * kFrame, render::Screen::kCrossfadeSeconds, 0.1);
    EXPECT_EQ(meanLuminance(before), 0);
    EXPECT_GT(largestChange(before, frame(full, picture, {.elapsedSeconds = kFrame})), 200);
}

TEST_F(Motion, CalmBoundsEveryChangeEvenOfAStrobingRule) {
    // Under this rule two rows in four are alive, and all cells change places in every generation.
    Scene scene{.grid = {Edges::Wrap, {16, 12}}, .laws = {parseRule("B3/S")}};
    for (int y = -6; y < 6; y += 4) {
        scene.cells.addRun({-8, y}, 16);
        scene.cells.addRun({-8, y + 1}, 16);
    }
    World world = worldOf(scene);
    const render::Picture picture = pictureOf(kPixels, 4, "plain");
    formats::Image before = frame(world, picture, {});
    world.engine().step(1);
    ASSERT_GT(largestChange(before, draw(world, picture)), 200);

    for (const double seconds : {kFrame, 1.0 / 24, 1.0 / 144, 5.0}) {
        for (int count = 0; count < 40; ++count) {
            const formats::Image after = frame(world, picture, {.elapsedSeconds = seconds, .calm = true});
            // One step in 255 is rounding. A stall counts as a tenth of a second.
            ASSERT_LE(largestChange(before, after), 255 * render::Screen::kCalmRate * std::min(seconds, 0.1) + 1.5);
            before = after;
            world.engine().step(1);
        }
    }
    EXPECT_GT(meanLuminance(before), 0.05);
}

TEST_F(Motion, CalmArrivesAtTheTruePictureAndThenRests) {
    World world = worldOf(soup({16, 12}, {Mode::Random}, 0));
    const render::Picture picture = pictureOf(kPixels, 4, "plain");
    frame(world, picture, {});
    world.engine().step(1);
    formats::Image shown;
    int frames = 0;
    do {
        shown = frame(world, picture, {.elapsedSeconds = kFrame, .calm = true});
    } while (moving() && ++frames < 1000);
    EXPECT_LT(frames, 200);
    EXPECT_LE(largestChange(shown, draw(world, picture)), 3);
}

}  // namespace
}  // namespace chromalife::testing
