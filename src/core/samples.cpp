#include "core/samples.hpp"

#include <array>
#include <cmath>

namespace chromalife {
namespace {

/// The samples that `add(sample, colour, weight)` makes of the cells within the grid.
template <typename Sample, typename Add>
std::vector<Sample> gathered(const CellMap& cells, const Weights& weights, const SampleGrid& grid, Add add) {
    std::vector<Sample> samples(static_cast<std::size_t>(grid.count.area()));
    cells.forEachState([&](Point position, Cell cell) {
        if (!grid.area().contains(position)) return;
        const Point offset = position - grid.corner;
        add(samples[static_cast<std::size_t>(offset.y >> grid.level) * grid.count.width + (offset.x >> grid.level)],
            cell.colour, weights.of(cell.state));
    });
    return samples;
}

std::vector<LightSample> lightSamples(const CellMap& cells, const Weights& weights, const SampleGrid& grid,
                                      const SampleTarget& target) {
    // In doubles, since a float stops counting by ones at 2^24.
    using Sums = std::array<double, 4>;
    const auto add = [&](Sums& sums, Colour colour, double weight) {
        const LinearRgb light = target.lightOf(colour);
        sums = {sums[0] + weight * light.red, sums[1] + weight * light.green, sums[2] + weight * light.blue,
                sums[3] + weight};
    };
    std::vector<LightSample> samples;
    samples.reserve(static_cast<std::size_t>(grid.count.area()));
    for (const auto& [red, green, blue, weight] : gathered<Sums>(cells, weights, grid, add)) {
        samples.push_back(
            {static_cast<float>(red), static_cast<float>(green), static_cast<float>(blue), static_cast<float>(weight)});
    }
    return samples;
}

}  // namespace

Weights::Weights(const Rule& rule)
    : states(rule.states),
      live(rule.liveStates()),
      least(rule.hasMarks() ? 0.3 : 0.04),
      span(rule.hasMarks() ? 0 : 0.36) {}

double Weights::of(int state) const {
    if (isLive(state, live)) return 1;
    const double left = static_cast<double>(states - state) / (states - 2);
    return least + span * left * left;
}

CellSample cellSample(Colour colour, double weight) {
    return static_cast<CellSample>(std::lround(255 * weight)) | CellSample{colour.hue} >> 6U << 8U |
           CellSample{colour.tone} << 18U | CellSample{colour.chroma} >> 2U << 26U;
}

void sampleCells(const CellMap& cells, const Weights& weights, const SampleGrid& grid, SampleTarget& target) {
    if (grid.holdsLight()) {
        target.write(lightSamples(cells, weights, grid, target));
        return;
    }
    const auto keep = [](CellSample& sample, Colour colour, double weight) { sample = cellSample(colour, weight); };
    target.write(gathered<CellSample>(cells, weights, grid, keep));
}

}  // namespace chromalife
