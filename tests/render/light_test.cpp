// What keeps the light clean and the picture legible.
#include "render/drawing.hpp"

namespace chromalife::testing {
namespace {

class Light : public DrawingTest {
protected:
    /// The pixels of the dead cells, in a picture of a world at four pixels a cell.
    static std::vector<Oklch> gapsOf(const Scene& scene, int generations) {
        const Size size = scene.grid.size;
        World world = worldOf(scene);
        const formats::Image image =
            draw(world, pictureOf({4 * size.width, 4 * size.height}, 4, "luminous"), generations);
        world.engine().step(generations);
        const CellMap cells = world.engine().read(kWholePlane, Detail::Cells);
        std::vector<Oklch> gaps;
        forEachCellOf(scene.grid.rect(), [&](Point cell) {
            if (!cells.contains(cell))
                gaps.push_back(oklchOf(pixelAt(image, (cell - scene.grid.anchor()) * 4 + Point{2, 2})));
        });
        return gaps;
    }
    static double shareOf(const std::vector<Oklch>& pixels, bool (*counts)(const Oklch&)) {
        return static_cast<double>(std::ranges::count_if(pixels, counts)) / static_cast<double>(pixels.size());
    }
};

TEST_F(Light, TheGapsOfADenseWorldStayDark) {
    const auto gaps = gapsOf(soup({64, 48}, {Mode::Monochrome}, 0), 5);
    EXPECT_LT(shareOf(gaps, [](const Oklch& pixel) { return pixel.lightness > 0.36; }), 0.05);
}

TEST_F(Light, MixedHuesLeaveNoGreyFog) {
    const auto gaps = gapsOf(soup({64, 48}, {.mode = Mode::Random, .persistence = false}, 0), 40);
    EXPECT_LT(shareOf(gaps, [](const Oklch& pixel) { return pixel.lightness > 0.25 && pixel.chroma < 0.03; }), 0.02);
}

TEST_F(Light, NoTrailIsOliveOrBrown) {
    for (int hue = 50; hue <= 130; hue += 10) {
        const auto gaps = gapsOf(soup({48, 32}, {.numbers = {.hue = hue}}, 0), 60);
        const auto muddy = [](const Oklch& pixel) {
            return pixel.chroma > 0.02 && pixel.hue > 45 / 360.0 && pixel.hue < 125 / 360.0;
        };
        EXPECT_EQ(shareOf(gaps, muddy), 0) << hue;
    }
}

TEST_F(Light, ASolidAreaIsShadedAndALoneObjectIsNot) {
    Scene scene{.cells = drawn({"OO", "OO"}, {50, 0})};
    forEachCellOf({-30, -30, 60, 60}, [&](Point cell) { scene.cells.add(cell); });
    render::Picture picture = pictureOf({128, 128}, 1, "luminous");
    picture.look.glow = 0;
    const formats::Image shaded = draw(worldOf(scene), picture);
    picture.look.relief = 0;
    const formats::Image level = draw(worldOf(scene), picture);
    const auto lightness = [](const formats::Image& image, Point cell) {
        return oklchOf(pixelAt(image, cell + Point{64, 64})).lightness;
    };
    EXPECT_GT(lightness(shaded, {-27, 0}), lightness(shaded, {26, 0}) + 0.1) << "the lamp is on the left";
    EXPECT_LT(lightness(shaded, {0, 0}), lightness(level, {0, 0}) - 0.1);
    EXPECT_NEAR(lightness(level, {-27, 0}), lightness(level, {26, 0}), 0.01);
    EXPECT_NEAR(lightness(shaded, {50, 0}), lightness(level, {50, 0}), 0.01);
}

TEST_F(Light, TrailsAndAgeSurviveAZoomAcrossOnePixelACell) {
    for (const auto& [from, to] : {std::pair{1.0, 0.99}, {0.99, 1.0}}) {
        World world = worldOf(soup({96, 96}, {Mode::Monochrome}, 100));
        render::Renderer renderer(device());
        const double bare = meanLuminance(draw(world, pictureOf({90, 90}, to, "nebula")));
        const formats::Image wanted = draw(world, pictureOf({90, 90}, to, "nebula"), 60);
        for (int done = 0; done < 60; ++done, world.engine().step(1))
            renderer.observe(world.subject(), pictureOf({90, 90}, from, "nebula"));
        renderer.observe(world.subject(), pictureOf({90, 90}, from, "nebula"));
        const formats::Image zoomed{{90, 90},
                                    render::drawToPixels(renderer, world.subject(), pictureOf({90, 90}, to, "nebula"))};
        ASSERT_GT(meanLuminance(wanted), 1.3 * bare);
        for (int channel = 0; channel < 3; ++channel)
            EXPECT_NEAR(meanLight(zoomed)[channel] / meanLight(wanted)[channel], 1, 0.2) << from;
    }
}

TEST_F(Light, ASparseMachineIsLegibleFromAfar) {
    // Two fields of blocks, a hundredth and a thousandth full, as the lit and the dark of a metapixel are.
    Scene scene;
    const auto fill = [&](int left, int pitch) {
        forEachCellOf({0, 0, 1920 / pitch, 1920 / pitch}, [&](Point at) {
            for (int row = 0; row < 2; ++row) scene.cells.addRun(at * pitch + Point{left, row - 960}, 2);
        });
    };
    fill(-1920, 20);
    fill(0, 64);
    const auto lightness = [&](const char* look, Point pixel) {
        return oklchOf(pixelAt(draw(worldOf(scene), pictureOf({64, 32}, 1.0 / 64, look)), pixel)).lightness;
    };
    EXPECT_GT(lightness("luminous", {16, 16}), 0.45);
    EXPECT_GT(lightness("luminous", {16, 16}), lightness("luminous", {48, 16}) + 0.1);
    EXPECT_LT(lightness("paper", {16, 16}), 0.92);
    EXPECT_LT(lightness("plain", {16, 16}), 0.2);
}

TEST_F(Light, AFiniteGridHasALineRoundItInEveryLookButPlain) {
    for (const render::Look& look : render::builtInLooks()) {
        render::Picture picture = pictureOf({60, 60}, 4, look.name);
        picture.gridLines = false;
        const formats::Image image = draw(worldOf({.grid = {Edges::Dead, {10, 10}}}), picture);
        for (const Point onLine : {Point{9, 30}, Point{50, 30}, Point{30, 9}, Point{30, 50}}) {
            const int contrast = std::min(distanceBetween(pixelAt(image, onLine), pixelAt(image, {30, 30})),
                                          distanceBetween(pixelAt(image, onLine), pixelAt(image, {2, 2})));
            EXPECT_EQ(contrast > 40, look.name != "plain") << look.name;
        }
    }
}

}  // namespace
}  // namespace chromalife::testing
