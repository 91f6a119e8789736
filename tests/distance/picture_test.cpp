#include <cmath>

#include "distance/huge.hpp"
#include "render/drawing.hpp"

namespace chromalife::testing {
namespace {

class FarPicture : public DrawingTest {
protected:
    static Scene sceneOf(const std::string& text) { return composeScene(readSourceText(text, ""), {}, {}).scene; }
};

TEST_F(FarPicture, HashLifeIsDrawnAsTheGpuIs) {
    const Scene scene{.laws = {.colour = {Mode::Density}}, .generation = 30, .soup = Soup{{200, 150}}};
    for (const double cellSize : {4.0, 1.0}) {
        const render::Picture picture = pictureOf({160, 120}, cellSize, "luminous");
        EXPECT_EQ(largestChange(draw(worldOf(scene, "hashlife"), picture, 5), draw(worldOf(scene), picture, 5)), 0);
    }
}

TEST_F(FarPicture, AGliderLooksTheSameAfterATrillionCells) {
    World world = worldOf({.cells = drawn({".O.", "..O", "OOO"})}, "hashlife");
    for (const double tilt : {0.0, 40.0}) {
        render::Picture picture = pictureOf({96, 96}, 12, "luminous");
        picture.camera.tilt = tilt;
        const formats::Image atHome = draw(world, picture, 8);
        EXPECT_GT(meanLuminance(atHome), 0.01);

        World far = world.clone();
        far.engine().step(4'000'000'000'000);
        picture.camera.centre = {1e12, 1e12};
        EXPECT_LE(largestChange(draw(far, picture, 8), atHome), 2) << tilt;
    }
}

TEST_F(FarPicture, AFieldIsAsBrightAtEveryZoom) {
    const World world = worldOf(sceneOf(fieldOfBlocks(62)));
    const auto brightnessAt = [&](int level) {
        return meanLuminance(draw(world, pictureOf({48, 48}, std::ldexp(1.0, -level), "plain")));
    };
    const double near = brightnessAt(8);
    EXPECT_GT(near, 0.005);
    for (const int level : {13, 14, 22, 23, 40, 56}) EXPECT_NEAR(brightnessAt(level), near, 0.01 * near) << level;
}

TEST_F(FarPicture, TheGpuSurvivesACameraThatOnlyHashLifeCouldFollow) {
    const World world = worldOf(soup({64, 64}, {}, 0));
    render::Picture picture = pictureOf({32, 32}, kSmallestCellSize, "plain");
    picture.camera.centre = {-4e18, 4e18};
    EXPECT_EQ(pixelAt(draw(world, picture), {16, 16}), pixelAt(draw(world, picture), {0, 0}));
}

}  // namespace
}  // namespace chromalife::testing
