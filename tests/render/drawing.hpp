#pragma once

#include <array>
#include <cstdlib>

#include "core/rules/named_rules.hpp"
#include "formats/images/image.hpp"
#include "platform/file_io.hpp"
#include "support/cells.hpp"
#include "support/gl_test.hpp"
#include "support/named.hpp"
#include "world/making/opening.hpp"

namespace chromalife::testing {

using Rgb = std::array<int, 3>;

inline constexpr Rgb kBlack{0, 0, 0};

inline Oklch oklchOf(const Rgb& pixel) {
    const auto linear = [&](int channel) { return linearFromSrgb(static_cast<std::uint8_t>(pixel[channel])); };
    return toOklch({linear(0), linear(1), linear(2)});
}

inline Rgb pixelAt(const formats::Image& image, Point at) {
    const std::size_t index = std::size_t{4} * (at.y * image.size.width + at.x);
    return {image.rgba[index], image.rgba[index + 1], image.rgba[index + 2]};
}

inline int distanceBetween(const Rgb& a, const Rgb& b) {
    return std::max({std::abs(a[0] - b[0]), std::abs(a[1] - b[1]), std::abs(a[2] - b[2])});
}

inline int largestChange(const formats::Image& before, const formats::Image& after) {
    int largest = 0;
    for (std::size_t i = 0; i < before.rgba.size(); ++i)
        largest = std::max(largest, std::abs(before.rgba[i] - after.rgba[i]));
    return largest;
}

/// Of red, green and blue, in linear light.
inline std::array<double, 3> meanLight(const formats::Image& image) {
    std::array<double, 3> sums{};
    for (std::size_t i = 0; i < image.rgba.size(); ++i) {
        if (i % 4 < 3) sums[i % 4] += linearFromSrgb(image.rgba[i]) / static_cast<double>(image.size.area());
    }
    return sums;
}

inline double meanLuminance(const formats::Image& image) {
    const auto [red, green, blue] = meanLight(image);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

class DrawingTest : public GlTest {
protected:
    static World worldOf(const Scene& scene, std::string_view kind = "auto") {
        return openWorld(EngineFactory(&device(), kind, {}), scene);
    }
    static Scene soup(Size size, const ColourSettings& colour, std::uint64_t generation) {
        return {.grid = {Edges::Wrap, size}, .laws = {.colour = colour}, .generation = generation, .soup = Soup{size}};
    }
    /// Of a named rule, at its own density.
    static Scene soupOf(std::string_view rule, Size size) {
        Scene scene = soup(size, {Mode::Majority}, 0);
        scene.laws.rule = parseRule(rule);
        scene.soup->density = suitedDensity(scene.laws.rule);
        return scene;
    }
    /// The origin is in the middle.
    static render::Picture pictureOf(Size pixels, double cellSize, std::string_view look) {
        const render::Look& named = lookNamed(look);
        return {.camera = {.cellSize = cellSize, .viewport = pixels}, .look = named, .gridLines = named.gridLines};
    }
    /// The stored images were made by this renderer and approved by eye, so they catch changes, not first mistakes.
    /// After a deliberate change, run these tests with CHROMALIFE_UPDATE_IMAGES set, and look at the results.
    static void expectAsApproved(const formats::Image& image, const std::string& name, int worstAllowed = 16) {
        const std::filesystem::path file = std::filesystem::path(APPROVED_IMAGES) / (name + ".png");
        if (std::getenv("CHROMALIFE_UPDATE_IMAGES") != nullptr)
            platform::writeFileAtomically(file, formats::encodePng(image));
        const formats::Image approved = formats::decodeImage(platform::readFile(file));
        ASSERT_EQ(image.size, approved.size);
        double total = 0;
        int worst = 0;
        for (std::size_t i = 0; i < image.rgba.size(); ++i) {
            total += std::abs(image.rgba[i] - approved.rgba[i]);
            worst = std::max(worst, std::abs(image.rgba[i] - approved.rgba[i]));
        }
        EXPECT_LE(total / static_cast<double>(image.rgba.size()), 1.0) << name;
        EXPECT_LE(worst, worstAllowed) << name;
    }
    /// A copy of the world, stepped on by `warming` generations that leave their trails.
    static formats::Image draw(const World& original, const render::Picture& picture, int warming = 0) {
        World world = original.clone();
        render::Renderer renderer(device());
        for (int done = 0; done < warming; ++done) {
            renderer.observe(world.subject(), picture);
            world.engine().step(1);
        }
        return {picture.camera.viewport, render::drawToPixels(renderer, world.subject(), picture)};
    }
};

}  // namespace chromalife::testing
