// Still pictures: where cells fall, what colour they are, and how much light they give.
#include <fmt/core.h>

#include <cmath>

#include "render/drawing.hpp"

namespace chromalife::testing {
namespace {

constexpr Rgb kWhite{255, 255, 255};

Rgb srgbOf(Colour colour) {
    const Oklch wanted{static_cast<float>(colour.lightness()),
                       kFullOklchChroma * static_cast<float>(colour.chroma) / 255,
                       static_cast<float>(colour.hueDegrees() / 360)};
    const LinearRgb rgb = toLinearRgb(withinSrgb(wanted));
    return {srgbFromLinear(rgb.red), srgbFromLinear(rgb.green), srgbFromLinear(rgb.blue)};
}

int brightestChannel(const formats::Image& image) {
    int brightest = 0;
    for (std::size_t i = 0; i < image.rgba.size(); ++i) brightest = std::max(brightest, i % 4 < 3 ? image.rgba[i] : 0);
    return brightest;
}

class Picture : public DrawingTest {};

TEST_F(Picture, EachModeIsAsApproved) {
    for (const ModeInfo& info : modes()) {
        Scene scene = soup({32, 24}, {.mode = info.mode, .numbers = {.sweep = 100}}, 0);
        if (info.mode == Mode::States) scene.laws.rule = parseRule("WireWorld");
        const World world = worldOf(scene);
        expectAsApproved(draw(world, pictureOf({128, 96}, 4, "luminous"), 30), fmt::format("mode-{}", info.name));
    }
}

TEST_F(Picture, EachLookIsAsApproved) {
    for (const render::Look& look : render::builtInLooks()) {
        const World world = worldOf(soup({32, 24}, {Mode::Majority}, 0));
        expectAsApproved(draw(world, pictureOf({128, 96}, 7.5, look.name), 30), "look-" + look.name);
    }
}

TEST_F(Picture, DyingCellsAndHexagonsAreAsApproved) {
    expectAsApproved(draw(worldOf(soupOf("star-wars", {32, 24})), pictureOf({128, 96}, 7.5, "luminous"), 12), "dying");
    for (const std::string look : {"luminous", "paper"}) {
        render::Picture picture = pictureOf({128, 96}, 7.5, look);
        picture.camera.hexagonal = true;
        expectAsApproved(draw(worldOf(soupOf("hextenders", {16, 12})), picture, 3), "hexagons-" + look);
    }
}

TEST_F(Picture, ADyingCellFadesInItsOwnHueAndDoesNotSwellBetweenGenerations) {
    Scene scene{.laws = {.rule = parseRule("/2/6"), .colour = {Mode::Majority}}};
    scene.cells.add({0, 0}, {static_cast<std::uint16_t>(hueFromDegrees(30)), 184, 255});
    World world = worldOf(scene);
    render::Picture picture = pictureOf({64, 64}, 32, "crisp");
    picture.look.background = 0;
    render::Renderer renderer(device());
    const gl::Texture target = gl::Texture::flat(gl::kRgba8, picture.camera.viewport);
    gl::Framebuffer framebuffer;
    renderer.observe(world.subject(), picture);
    double light = 1;
    for (int state = 2; state < 6; ++state) {
        world.engine().step(1);
        for (const float phase : {0.3F, 0.8F, 1.0F}) {
            framebuffer.drawTo({&target});
            renderer.draw(world.subject(), picture, framebuffer.id(), phase);
            const formats::Image image{target.size(), gl::readPixels(target.size())};
            EXPECT_LT(meanLuminance(image), light) << state << " at " << phase;
            light = meanLuminance(image);
            EXPECT_NEAR(oklchOf(pixelAt(image, {48, 48})).hue * 360, 30, 4) << state;
        }
    }
    EXPECT_GT(light, 0);
}

TEST_F(Picture, EachHexagonIsDrawnWhereThePointerFindsIt) {
    const World world = worldOf(soupOf("hexagonal-life", {30, 20}));
    const CellMap cells = world.engine().read(kWholePlane, Detail::Cells);
    render::Picture picture = pictureOf({330, 160}, 7.7, "plain");
    picture.camera.hexagonal = true;
    picture.camera.centre = {0.3, -0.8};
    const formats::Image image = draw(world, picture);
    int checked = 0;
    forEachCellOf({0, 0, 330, 160}, [&](Point pixel) {
        const Point cell = picture.camera.cellAt({pixel.x + 0.5, pixel.y + 0.5});
        bool shared = false;
        forEachCellOf({0, 0, 2, 2}, [&](Point side) {
            shared =
                shared || picture.camera.cellAt({pixel.x - 0.1 + 1.2 * side.x, pixel.y - 0.1 + 1.2 * side.y}) != cell;
        });
        if (shared) return;
        ++checked;
        ASSERT_EQ(pixelAt(image, pixel) != kBlack, cells.contains(cell)) << pixel.x << ", " << pixel.y;
    });
    EXPECT_GT(checked, 330 * 160 / 2);
}

TEST_F(Picture, PlainShowsEachCellInItsOwnColourAndPlace) {
    for (const ModeInfo& info : modes()) {
        for (const auto kind : {"auto", "reference"}) {
            const World world = worldOf(soup({150, 70}, {info.mode}, 9), kind);
            const CellMap cells = world.engine().read(kWholePlane, Detail::CellsAndColours);
            const formats::Image image = draw(world, pictureOf({300, 140}, 2, "plain"));
            for (int pixel = 0; pixel < 300 * 140; ++pixel) {
                const Point at{pixel % 300, pixel / 300};
                const std::optional<Colour> colour = cells.colourAt({at.x / 2 - 75, at.y / 2 - 35});
                if (!colour) {
                    ASSERT_EQ(pixelAt(image, at), kBlack) << info.name;
                    continue;
                }
                // In linear light: near zero, where a vivid colour's weakest channel lies, sRGB magnifies any error.
                const Rgb shown = pixelAt(image, at);
                const Rgb wanted = srgbOf(*colour);
                for (int channel = 0; channel < 3; ++channel) {
                    ASSERT_NEAR(linearFromSrgb(shown[channel]), linearFromSrgb(wanted[channel]), 0.06) << info.name;
                }
            }
        }
    }
}

TEST_F(Picture, EveryHueOfTheWheelIsEquallyLight) {
    Scene scene{.laws = {.colour = {Mode::Majority}}};
    for (int x = 0; x < 360; ++x) {
        scene.cells.add({x - 180, 0}, {static_cast<std::uint16_t>(hueFromDegrees(x)), 184, 255});
    }
    const formats::Image image = draw(worldOf(scene), pictureOf({360, 2}, 1, "plain"));
    for (int x = 0; x < 360; ++x) {
        const Oklch shown = oklchOf(pixelAt(image, {x, 1}));
        EXPECT_NEAR(shown.lightness, 184 / 255.0, 0.01) << x;
        EXPECT_NEAR(std::remainder(shown.hue * 360 - static_cast<float>(x), 360), 0, 2) << x;
        EXPECT_GT(shown.chroma, 0.11) << x;
    }
}

TEST_F(Picture, NoLiveCellIsInvisibleInAnyPalette) {
    Scene scene{.laws = {.colour = {Mode::Majority}}};
    for (int x = 0; x < 36; ++x) {
        const auto hue = static_cast<std::uint16_t>(hueFromDegrees(10 * x));
        scene.cells.add({x - 18, -1}, {hue, 0, 0});  // A black pixel of an imported image.
        scene.cells.add({x - 18, 0}, {hue, kDarkestVividTone, kFullChroma});
    }
    const World world = worldOf(scene);
    ASSERT_GE(render::builtInPalettes().size(), 10U);
    for (const render::Palette& palette : render::builtInPalettes()) {
        render::Picture picture = pictureOf({36, 2}, 1, "plain");
        picture.palette = palette;
        const formats::Image image = draw(world, picture);
        for (int x = 0; x < 36; ++x) {
            EXPECT_GT(oklchOf(pixelAt(image, {x, 0})).lightness, 0.2) << palette.name;
            EXPECT_GT(oklchOf(pixelAt(image, {x, 1})).lightness, 0.38) << palette.name;
        }
    }
}

TEST(Palettes, ThoseForColourBlindViewersCarryHueInLightness) {
    // Every kind of colour blindness leaves the order of luminance much as it is.
    for (const char* name : {"blue-gold", "teal-rose", "glacier"}) {
        const render::Palette& palette = paletteNamed(name);
        for (int step = 1; step <= 8; ++step) {
            EXPECT_GT(palette.at(static_cast<float>(step) / 16).lightness,
                      palette.at(static_cast<float>(step - 1) / 16).lightness)
                << name;
        }
        EXPECT_GT(palette.at(0.5F).lightness - palette.at(0).lightness, 0.25) << name;
    }
}

TEST_F(Picture, PaperIsBlackOnWhiteBetweenDarkLines) {
    const formats::Image image = draw(worldOf({.cells = glider()}), pictureOf({80, 80}, 10, "paper"));
    EXPECT_EQ(pixelAt(image, {55, 45}), kBlack);  // Cell (1, 0).
    EXPECT_EQ(pixelAt(image, {45, 55}), kWhite);  // Cell (0, 1).
    EXPECT_EQ(pixelAt(image, {20, 15}), (Rgb{0x1e, 0x1e, 0x1e}));
    EXPECT_EQ(pixelAt(image, {15, 20}), (Rgb{0x1e, 0x1e, 0x1e}));
    EXPECT_EQ(pixelAt(image, {21, 21}), kWhite);
    EXPECT_EQ(pixelAt(image, {19, 19}), kWhite);
}

TEST_F(Picture, ZoomingOutKeepsTheMeanLightAndHue) {
    // Random hues cancel on the wheel, but through this palette their mean is orange, not grey.
    for (const auto kind : {"auto", "reference"}) {
        const World world = worldOf(soup({768, 768}, {Mode::Random}, 60), kind);
        const auto lightAt = [&](int cellsPerPixel) {
            render::Picture picture =
                pictureOf({768 / cellsPerPixel, 768 / cellsPerPixel}, 1.0 / cellsPerPixel, "plain");
            picture.palette = paletteNamed("ember");
            return meanLight(draw(world, picture));
        };
        const auto whole = lightAt(1);
        ASSERT_GT(whole[0], 5 * whole[2]);
        for (const int cellsPerPixel : {2, 3, 8, 24, 64}) {
            const auto far = lightAt(cellsPerPixel);
            for (int channel = 0; channel < 3; ++channel)
                EXPECT_NEAR(far[channel] / whole[channel], 1, 0.1) << cellsPerPixel;
        }
    }
}

TEST_F(Picture, ZoomingOutKeepsTheMeanLightOfTrailsToo) {
    const auto lightAt = [&](int cellsPerPixel) {
        const int side = 512 / cellsPerPixel;
        return meanLuminance(draw(worldOf(soup({512, 512}, {Mode::Majority}, 200)),
                                  pictureOf({side, side}, 1.0 / cellsPerPixel, "luminous"), 40));
    };
    const double whole = lightAt(1);
    for (const int cellsPerPixel : {2, 4, 8, 16, 32, 64}) {
        EXPECT_NEAR(lightAt(cellsPerPixel) / whole, 1, 0.1) << cellsPerPixel;
    }
}

TEST_F(Picture, ALoneGliderIsFoundOnAVastPlaneExceptInPlain) {
    const World world = worldOf({.cells = glider({3000, -2000})});
    for (const double cellSize : {1.0 / 64, 1.0 / 1000, 1.0 / 300'000}) {
        EXPECT_GT(brightestChannel(draw(world, pictureOf({200, 200}, cellSize, "luminous"))), 120) << cellSize;
        EXPECT_LT(brightestChannel(draw(world, pictureOf({200, 200}, cellSize, "plain"))), 8) << cellSize;
    }
}

TEST_F(Picture, AFractionalZoomDoesNotShimmer) {
    // However a cell falls across the pixels, it gives the same light.
    for (const char* look : {"plain", "crisp"}) {
        for (const double cellSize : {1.3, 2.6, 3.4, 5.7}) {
            std::vector<double> lights;
            lights.reserve(10);
            for (int x = 0; x < 10; ++x) {
                render::Picture picture = pictureOf({128, 128}, cellSize, look);
                picture.look.background = 0;
                lights.push_back(meanLuminance(draw(worldOf({.cells = drawn({"O"}, {x, -x})}), picture)));
            }
            const auto [least, most] = std::ranges::minmax(lights);
            EXPECT_LT(most / least, 1.12) << look << " at " << cellSize;
        }
    }
}

TEST_F(Picture, ATrailLiesBehindAGliderAndNotAhead) {
    const formats::Image image = draw(worldOf({.cells = glider({-20, -20})}), pictureOf({200, 200}, 4, "luminous"), 76);
    const auto lightness = [&](Point cell) { return oklchOf(pixelAt(image, cell * 4 + Point{100, 100})).lightness; };
    EXPECT_GT(lightness({-5, -5}), lightness({-15, -15}) + 0.02);
    EXPECT_GT(lightness({-15, -15}), lightness({15, 15}) + 0.02);
}

TEST_F(Picture, TrailsOutliveAStepBackButNotALeap) {
    const render::Picture picture = pictureOf({128, 128}, 4, "luminous");
    const auto lightAfterGoingBack = [&](std::uint64_t generations) {
        World world = worldOf({.cells = glider({-12, -12})});
        render::Renderer renderer(device());
        for (; world.generation() < 60; world.engine().step(1)) renderer.observe(world.subject(), picture);
        render::Subject earlier = world.subject();
        earlier.stamp.generation -= generations;
        return meanLuminance({{128, 128}, render::drawToPixels(renderer, earlier, picture)});
    };
    EXPECT_NEAR(lightAfterGoingBack(2) / lightAfterGoingBack(0), 1, 0.1);
    EXPECT_LT(lightAfterGoingBack(50) / lightAfterGoingBack(0), 0.8);
}

TEST_F(Picture, EvenTheLongestTrailFadesToNothing) {
    render::Picture picture = pictureOf({32, 32}, 4, "nebula");
    picture.look.trailLength = 1;
    World world = worldOf({.cells = drawn({"OO"})});
    const formats::Image empty = draw(worldOf({}), picture);
    render::Renderer renderer(device());
    const auto after = [&](int frames) {
        for (; frames > 0; --frames, world.engine().step(6)) renderer.observe(world.subject(), picture);
        return formats::Image{empty.size, render::drawToPixels(renderer, world.subject(), picture)};
    };
    EXPECT_GT(largestChange(empty, after(100)), 1) << "it takes 800 generations to fade to 1/e";
    EXPECT_EQ(largestChange(empty, after(1200)), 0);
}

TEST_F(Picture, ACoarseHazeKeepsTheLightAndTheCells) {
    for (const double cellSize : {0.5, 1.0, 4.0}) {
        render::Picture picture = pictureOf({192, 192}, cellSize, "luminous");
        const auto shown = [&] { return draw(worldOf(soup({384, 384}, {Mode::Majority}, 100)), picture, 10); };
        const formats::Image fine = shown();
        picture.coarseHaze = true;
        const formats::Image coarse = shown();
        EXPECT_NEAR(meanLuminance(coarse) / meanLuminance(fine), 1, 0.03) << cellSize;
        EXPECT_GT(largestChange(fine, coarse), 2) << cellSize;
        EXPECT_LT(largestChange(fine, coarse), 64) << cellSize;
    }
}

}  // namespace
}  // namespace chromalife::testing
