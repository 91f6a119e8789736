#include "core/rules/range_rule.hpp"

#include <cstdlib>

#include "core/rules/range_shapes.hpp"

namespace chromalife {
namespace {

/// In one direction. It is enough for the two long arms of the widest hash.
constexpr std::size_t kMostCandidates = 2 * RangeRule::kLargestRadius;

Rect squareOf(const RangeRule& rule) {
    return Rect{0, 0, 1, 1}.grown(rule.range);
}

template <typename Term>
int sumOver(const RangeRule& rule, Term termOfWeight) {
    int sum = 0;
    forEachCellOf(squareOf(rule), [&](Point offset) { sum += termOfWeight(rule.weightAt(offset)); });
    return sum;
}

/// The nearest of the eight directions, as a step to a cell next door.
Point compassPointOf(Point offset) {
    const int taxicab = std::abs(offset.x) + std::abs(offset.y);
    // Within 22.5 degrees of an axis, the distance along it is more than that of a taxicab over the root of 2.
    const auto step = [&](int along, int across) {
        return along == 0 || 2 * across * across > taxicab * taxicab ? 0 : along / std::abs(along);
    };
    return {step(offset.x, offset.y), step(offset.y, offset.x)};
}

}  // namespace

bool includes(const CountSpans& spans, int count) {
    return std::ranges::any_of(spans, [&](CountSpan span) { return count >= span.least && count <= span.most; });
}

int RangeRule::weightAt(Point offset) const {
    if (std::abs(offset.x) > range || std::abs(offset.y) > range) return 0;
    const RangeShape& row = shapeOf(*this);
    if (row.spelledOut()) return weights[(offset.y + range) * (2 * range + 1) + offset.x + range];
    return offset == Point{} && !row.weighted() ? 0 : row.weight(offset.x, offset.y, range);
}

int RangeRule::neighbourCount() const {
    return sumOver(*this, [](int weight) { return weight != 0 ? 1 : 0; }) - (weightAt({}) != 0 ? 1 : 0);
}

int RangeRule::largestCount() const {
    const int heaviest = stateWeights.empty() ? 1 : *std::ranges::max_element(stateWeights);
    return heaviest * sumOver(*this, [](int weight) { return std::max(weight, 0); });
}

int RangeRule::emptyCount() const {
    return weightOfState(0) == 0 ? 0 : weightOfState(0) * sumOver(*this, std::identity());
}

bool RangeRule::hexagonal() const {
    return onHexagons || shapeOf(*this).hexagonal();
}

bool RangeRule::covers(Point offset) const {
    return offset == Point{} || weightAt(offset) != 0;
}

bool RangeRule::livesAmong(const std::function<int(Point)>& stateAt) const {
    int count = 0;
    forEachCellOf(squareOf(*this), [&](Point offset) {
        if (const int weight = weightAt(offset); weight != 0) count += weight * weightOfState(stateAt(offset));
    });
    return includes(stateAt({}) == 1 ? survival : birth, count);
}

bool RangeRule::livesNext(std::uint64_t /*generation*/, const std::function<bool(Point)>& aliveAt) const {
    return livesAmong([&](Point offset) { return aliveAt(offset) ? 1 : 0; });
}

std::array<std::vector<Point>, 9> RangeRule::sourceCandidates() const {
    const bool solid = shapeOf(*this).solid();
    std::array<std::vector<Point>, 9> lists;
    forEachCellOf(squareOf(*this), [&](Point offset) {
        const bool onCompass = offset.x == 0 || offset.y == 0 || std::abs(offset.x) == std::abs(offset.y);
        if (offset != Point{} && ((solid && !onCompass) || weightAt(offset) <= 0)) return;
        const Point direction = compassPointOf(offset);
        lists[3 * direction.y + direction.x + 4].push_back(offset);
    });
    for (std::vector<Point>& list : lists) {
        std::ranges::stable_sort(list, {}, [](Point offset) { return offset.x * offset.x + offset.y * offset.y; });
        list.resize(std::min(list.size(), kMostCandidates));
    }
    return lists;
}

}  // namespace chromalife
