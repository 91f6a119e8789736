#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/cell_map.hpp"
#include "core/oklch.hpp"
#include "core/rules/rule.hpp"

namespace chromalife {
namespace gl {
class Texture;
}

/// A world at about the resolution of a picture: squares of 2^level cells, each reduced to one sample.
struct SampleGrid {
    /// Up to this level the sums of a LightSample fit in half floats.
    static constexpr int kLastHalfFloatLevel = 6;

    Point corner;  ///< A whole number of samples from the grid's anchor.
    int level = 0;
    Size count;
    /// These place a view that is too far off or too wide for 32 bits, and are 0 but for an engine with a tree(). All
    /// else here then counts squares of 2^scale cells from the square `origin`, and a sample sums their means.
    WidePoint origin;
    int scale = 0;

    /// A single cell keeps its colour, to be shaded through the palette. Several are added up as the light that they
    /// give, since the mean of their light is not the light of their mean colour.
    constexpr bool holdsLight() const { return level > 0; }
    constexpr Rect area() const { return {corner.x, corner.y, count.width << level, count.height << level}; }
    friend constexpr bool operator==(const SampleGrid&, const SampleGrid&) = default;
};

/// A sample of one cell. From the low end: 8 bits of weight, then the top 10 of hue, 8 of tone and the top 6 of chroma.
/// A live cell has the full weight and any other less. A dead cell's sample is 0.
using CellSample = std::uint32_t;

/// A sample of many cells: the sums of their linear light and of their weights, of which a live cell's is 1.
struct LightSample {
    float red = 0;
    float green = 0;
    float blue = 0;
    float weight = 0;

    friend bool operator==(const LightSample&, const LightSample&) = default;
};

/// Where an engine puts the samples of one SampleGrid, and the palette that says what light a colour gives.
class SampleTarget {
public:
    virtual ~SampleTarget() = default;

    /// For engines on the CPU. They give all the samples, in reading order, of the kind that the grid holds.
    virtual LinearRgb lightOf(Colour colour) const = 0;
    virtual void write(std::span<const CellSample> samples) = 0;
    virtual void write(std::span<const LightSample> samples) = 0;

    /// For engines on the GPU: as in shaders/draw/palette.glsl.
    virtual const gl::Texture& palette() const = 0;
    /// A texel a sample, all of which the engine must write: R32UI for cells, and for light RGBA32F or, up to
    /// kLastHalfFloatLevel, RGBA16F.
    virtual const gl::Texture& texture() const = 0;
};

/// How strongly a rule's states are drawn. A live cell has the weight 1. A mark has `least`, and a dying cell up to
/// `span` more, by the square of the share of its way that it has left.
struct Weights {
    explicit Weights(const Rule& rule);

    double of(int state) const;
    friend bool operator==(const Weights&, const Weights&) = default;

    int states;
    LiveStates live;
    double least;
    double span;
};

CellSample cellSample(Colour colour, double weight);

/// shaders/world/sample.glsl does the same on the GPU.
void sampleCells(const CellMap& cells, const Weights& weights, const SampleGrid& grid, SampleTarget& target);

}  // namespace chromalife
