#include "gpu/rules/range_runs.hpp"

#include <cstdlib>

namespace chromalife::gpu {
namespace {

using Weights = std::function<int(Point)>;

/// For the cells from `start` to the radius, a stride apart.
void addRunsFrom(Point start, int radius, int stride, const Weights& weightAt, std::vector<RangeRuns::Run>& runs) {
    struct Step {
        int x;
        int height;
    };
    std::vector<Step> unpaired;  // All rises, or all falls.
    int level = 0;
    for (int x = start.x; x <= radius + stride; x += stride) {
        int height = weightAt({x, start.y}) - level;
        level += height;
        while (!unpaired.empty() && unpaired.back().height * height < 0) {
            Step& opening = unpaired.back();
            const int weight = std::abs(opening.height) < std::abs(height) ? opening.height : -height;
            runs.push_back({start.y, opening.x, x - opening.x, weight});
            height += weight;
            opening.height -= weight;
            if (opening.height == 0) unpaired.pop_back();
        }
        if (height != 0) unpaired.push_back({x, height});
    }
}

RangeRuns runsWithStride(const RangeRule& rule, int stride) {
    RangeRuns runs{stride, rule.weightAt({stride, 0})};
    const Weights weightAt = [&](Point offset) { return offset == Point{} ? runs.middle : rule.weightAt(offset); };
    const Weights changeAt = [&](Point offset) { return weightAt(offset) - weightAt(offset + Point{0, 1}); };
    forEachCellOf({-rule.range, -rule.range - 1, stride, 2 * rule.range + 2}, [&](Point start) {
        addRunsFrom(start, rule.range, stride, weightAt, runs.whole);
        addRunsFrom(start, rule.range, stride, changeAt, runs.changes);
    });
    if (runs.changes.size() >= runs.whole.size()) runs.changes.clear();
    return runs;
}

}  // namespace

RangeRuns runsOf(const RangeRule& rule) {
    const RangeRuns plain = runsWithStride(rule, 1);
    const RangeRuns combed = runsWithStride(rule, 2);
    // A run that takes every second cell is a little dearer.
    return 3 * combed.whole.size() < 2 * plain.whole.size() ? combed : plain;
}

}  // namespace chromalife::gpu
