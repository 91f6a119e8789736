#include "ui/widgets/thumbnail.hpp"

#include <array>
#include <cmath>

#include "render/palette.hpp"

namespace chromalife::ui {

formats::Image thumbnailOf(const CellMap& cells, int side, float hue) {
    constexpr int kFewestCellsAcross = 7;
    constexpr int kShades = 16;
    constexpr float kHueSpan = 0.22F;
    std::array<std::uint32_t, kShades> shades{};
    for (int shade = 0; shade < kShades; ++shade) {
        shades[shade] = render::builtInPalettes().front().swatch(std::fmod(hue + kHueSpan * shade / kShades, 1.0F));
    }

    const Rect bounds = cells.bounds();
    const double fitting = 1.0 * side / std::max({bounds.width, bounds.height, kFewestCellsAcross});
    const double pitch = fitting >= 1 ? std::floor(fitting) : fitting;
    const int drawn = std::max(static_cast<int>(pitch) - (pitch >= 4 ? 1 : 0), 1);
    const auto start = [&](int cell, int length) {
        return static_cast<int>(std::floor((side - length * pitch) / 2) + cell * pitch);
    };
    // Where cells share a pixel, each adds to it, by enough that a lone one still shows.
    const int opacity = std::clamp(static_cast<int>(255 * pitch), 130, 255);

    formats::Image image{{side, side}, std::vector<std::uint8_t>(std::size_t{4} * side * side)};
    cells.forEachCell([&](Point cell, Colour /*colour*/) {
        const Point at = cell - bounds.corner();
        const std::uint32_t colour = shades[std::int64_t{kShades} * (at.x + at.y) / (bounds.width + bounds.height)];
        const Rect area =
            Rect{start(at.x, bounds.width), start(at.y, bounds.height), drawn, drawn}.intersected({0, 0, side, side});
        for (int y = area.top; y < area.bottom(); ++y) {
            for (int x = area.left; x < area.right(); ++x) {
                std::uint8_t* pixel = &image.rgba[4 * (y * side + x)];
                for (int channel = 0; channel < 3; ++channel) pixel[channel] = colour >> (16 - 8 * channel) & 255U;
                pixel[3] = std::min(pixel[3] + opacity, 255);
            }
        }
    });
    return image;
}

}  // namespace chromalife::ui
