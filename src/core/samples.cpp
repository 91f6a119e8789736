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

/// From 1 for a live cell down to nearly nothing for the last of the dying states.
double brightnessOf(int state, int states) {
    if (state == 1) return 1;
    const double left = static_cast<double>(states - state) / (states - 2);
    return 0.04 + 0.36 * left * left;
}

}  // namespace

std::vector<std::int32_t> sampleCells(const CellMap& cells, int states, const SampleGrid& grid,
                                      const std::function<LinearRgb(Colour)>& palette) {
    const auto layerSize = static_cast<std::size_t>(grid.count.area());
    std::vector<std::int32_t> layers(layerSize * SampleGrid::kLayers);
    cells.forEachState([&](Point position, Cell cell) {
        if (!grid.area().contains(position)) return;
        const Point offset = position - grid.corner;
        std::size_t index =
            static_cast<std::size_t>(offset.y >> grid.level) * grid.count.width + (offset.x >> grid.level);
        const double brightness = brightnessOf(cell.state, states);
        const auto addToNextLayer = [&](double amount) {
            // A vast sample may overflow, as on the GPU; that must wrap, not be undefined.
            layers[index] = static_cast<std::int32_t>(layers[index] + std::llround(brightness * amount));
            index += layerSize;
        };
        addToNextLayer(SampleGrid::kCellWeight);
        for (const double share : summable(cell.colour, palette)) addToNextLayer(share * SampleGrid::kColourScale);
    });
    return layers;
}

}  // namespace chromalife
