#pragma once

#include <cstdint>
#include <vector>

#include "core/cell_map.hpp"
#include "core/oklch.hpp"

namespace chromalife {

/// A world at about the resolution of a picture: squares of 2^level cells, each reduced to four sums.
struct SampleGrid {
    /// The sums, a layer each: live cells, and three of colour. Those are tone, and chroma times the cosine and the
    /// sine of hue; or, where a palette is given, the red, green and blue light that it draws.
    static constexpr int kLayers = 4;
    /// What one cell of full tone or chroma adds to the colour layers.
    static constexpr int kColourScale = 1023;
    /// What a live cell adds to the first layer. A dying one adds less to every layer.
    static constexpr int kCellWeight = 256;

    Point corner;  ///< A whole number of samples from the grid's anchor.
    int level = 0;
    Size count;

    constexpr Rect area() const { return {corner.x, corner.y, count.width << level, count.height << level}; }
    friend constexpr bool operator==(const SampleGrid&, const SampleGrid&) = default;
};

/// The layers one after another, each in reading order. shaders/world/sample.comp does the same on the GPU.
std::vector<std::int32_t> sampleCells(const CellMap& cells, int states, const SampleGrid& grid,
                                      const std::function<LinearRgb(Colour)>& palette = {});

}  // namespace chromalife
