#include "reference/range_judge.hpp"

#include <numeric>

namespace chromalife::reference {

RangeJudge::RangeJudge(const RangeRule& rule) : rule_(rule) {
    for (int down = -rule.range; down <= rule.range; ++down) {
        std::vector<Stretch>& row = rows_.emplace_back();
        for (int place = 0; place <= 2 * rule.range; ++place) {
            const int weight = rule.weightAt({place - rule.range, down});
            if (weight == 0) continue;
            if (row.empty() || row.back().end != place || row.back().weight != weight) {
                row.push_back({place, place, weight});
            }
            ++row.back().end;
        }
    }
}

void RangeJudge::decideRow(const Patch& patch, int y, std::uint8_t* next) const {
    const int width = patch.area().width;
    const int reach = rule_.range;
    const int length = width + 2 * reach;
    std::vector<int> counts(static_cast<std::size_t>(width));
    // What the cells of a row weigh, from the start of the border to just before each.
    std::vector<int> before(static_cast<std::size_t>(length) + 1);
    for (int down = -reach; down <= reach; ++down) {
        if (rule_.stateWeights.empty()) {
            const std::uint8_t* row = patch.row(y + down) - reach;
            std::inclusive_scan(row, row + length, before.begin() + 1, std::plus(), 0);
        } else {
            for (int x = 0; x < length; ++x) {
                before[x + 1] = before[x] + rule_.weightOfState(patch.state({patch.area().left - reach + x, y + down}));
            }
        }
        for (const auto [first, end, weight] : rows_[down + reach]) {
            for (int x = 0; x < width; ++x) counts[x] += weight * (before[x + end] - before[x + first]);
        }
    }
    for (int x = 0; x < width; ++x) {
        next[x] = includes(patch.row(y)[x] != 0 ? rule_.survival : rule_.birth, counts[x]) ? 1 : 0;
    }
}

std::size_t RangeJudge::findSources(const Patch& patch, Point cell, Sources& sources) const {
    if (!candidates_) candidates_ = rule_.sourceCandidates();
    std::size_t count = 0;
    for (const std::vector<Point>& list : *candidates_) {
        const auto found = std::ranges::find_if(list, [&](Point offset) { return patch.alive(cell + offset); });
        if (found != list.end()) sources[count++] = patch.colour(cell + *found);
    }
    return count;
}

}  // namespace chromalife::reference
