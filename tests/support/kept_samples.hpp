#pragma once

#include <stdexcept>

#include "core/samples.hpp"

namespace chromalife::testing {

/// Keeps what an engine on the CPU writes. Its palette draws a colour's tone as red, and its chroma as green.
class KeptSamples : public SampleTarget {
public:
    LinearRgb lightOf(Colour colour) const override {
        return {static_cast<float>(colour.tone) / 255, static_cast<float>(colour.chroma) / 255, 0};
    }
    void write(std::span<const CellSample> samples) override { cells.assign(samples.begin(), samples.end()); }
    void write(std::span<const LightSample> samples) override { light.assign(samples.begin(), samples.end()); }
    const gl::Texture& palette() const override { throw std::logic_error("there is no GPU"); }
    const gl::Texture& texture() const override { throw std::logic_error("there is no GPU"); }

    std::vector<CellSample> cells;
    std::vector<LightSample> light;
};

}  // namespace chromalife::testing
