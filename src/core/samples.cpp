#include "core/samples.hpp"

#include <cmath>
#include <numbers>

namespace chromalife {
namespace {

std::array<double, 3> summable(Colour colour, const std::function<LinearRgb(Colour)>& palette) {
    if (palette) {
        const LinearRgb light = palette(colour);
        return {light.red, light.green, light.blue};
    }
    const double angle = colour.hue * 2 * std::numbers::pi / kHueTurn;
    const double chroma = colour.chroma / 255.0;
    return {colour.lightness(), chroma * std::cos(angle), chroma * std::sin(angle)};
}

}  // namespace

std::vector<std::int32_t> sampleCells(const CellMap& cells, const SampleGrid& grid,
                                      const std::function<LinearRgb(Colour)>& palette) {
    const auto layerSize = static_cast<std::size_t>(grid.count.area());
    std::vector<std::int32_t> layers(layerSize * SampleGrid::kLayers);
    cells.forEachCell([&](Point cell, Colour colour) {
        if (!grid.area().contains(cell)) return;
        const Point offset = cell - grid.corner;
        std::size_t index =
            static_cast<std::size_t>(offset.y >> grid.level) * grid.count.width + (offset.x >> grid.level);
        ++layers[index];
        for (const double share : summable(colour, palette)) {
            index += layerSize;
            // A vast sample may overflow, as on the GPU; that must wrap, not be undefined.
            layers[index] = static_cast<std::int32_t>(layers[index] + std::llround(share * SampleGrid::kColourScale));
        }
    });
    return layers;
}

}  // namespace chromalife
