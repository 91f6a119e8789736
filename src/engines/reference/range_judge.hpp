#pragma once

#include <numeric>

#include "reference/patch.hpp"

namespace chromalife::reference {

/// As BlockJudge, for a RangeRule.
class RangeJudge {
public:
    explicit RangeJudge(const RangeRule& rule) : rule_(rule) {}

    void decideRow(const Patch& patch, int y, std::uint8_t* next) const {
        const int width = patch.area().width;
        std::vector<int> live(static_cast<std::size_t>(width));
        for (int down = -rule_.range; down <= rule_.range; ++down) {
            const std::uint8_t* row = patch.row(y + down);
            const int reach = rule_.halfWidth(down);
            int inWindow = std::accumulate(row - reach, row + reach, 0);
            for (int x = 0; x < width; ++x) {
                inWindow += row[x + reach];
                live[x] += inWindow;
                inWindow -= row[x - reach];
            }
        }
        for (int x = 0; x < width; ++x) {
            const bool lives =
                patch.row(y)[x] != 0 ? includes(rule_.survival, live[x] - 1) : includes(rule_.birth, live[x]);
            next[x] = lives ? 1 : 0;
        }
    }

    /// The cell itself, and the nearest live neighbour in each of the eight directions of the compass.
    std::size_t findSources(const Patch& patch, Point cell, Sources& sources) const {
        std::size_t count = 0;
        forEachCellOf(Rect{-1, -1, 3, 3}, [&](Point direction) {
            for (int distance = 1; distance <= rule_.range && rule_.covers(direction * distance); ++distance) {
                if (!patch.alive(cell + direction * distance)) continue;
                sources[count++] = patch.colour(cell + direction * distance);
                return;
            }
        });
        return count;
    }

private:
    const RangeRule& rule_;
};

inline RangeJudge judgeFor(const RangeRule& rule, std::uint64_t /*generation*/) {
    return RangeJudge(rule);
}

}  // namespace chromalife::reference
