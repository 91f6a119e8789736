#pragma once

#include "reference/patch.hpp"

namespace chromalife::reference {

/// Decides who lives under a BlockRule, and whose colours they inherit. Every family has such a judge.
class BlockJudge {
public:
    BlockJudge(const BlockRule& rule, std::uint64_t generation) : mask_(rule.mask()) {
        // Golly's convention for B0: a generation in which empty space would be alive is stored inverted.
        const bool everInverted = rule.table[0];
        const bool alwaysInverted = everInverted && rule.table[511];
        const bool invertedNow = alwaysInverted || (everInverted && generation % 2 == 1);
        const bool invertedNext = alwaysInverted || (everInverted && generation % 2 == 0);
        for (unsigned block = 0; block < 512; ++block) {
            fates_[invertedNow ? block ^ 511U : block] = rule.table[block] == invertedNext ? 0 : 1;
        }
    }

    /// Writes 1 or 0 for each cell of the row, as if none were dying.
    void decideRow(const Patch& patch, int y, std::uint8_t* next) {
        const std::uint8_t* above = patch.row(y - 1);
        const std::uint8_t* level = patch.row(y);
        const std::uint8_t* below = patch.row(y + 1);
        const int width = patch.area().width;
        blocks_.resize(static_cast<std::size_t>(width));
        std::uint16_t* blocks = blocks_.data();
        // Two loops, because compilers vectorise the first but not a table look-up.
        for (int x = 0; x < width; ++x) {
            blocks[x] = static_cast<std::uint16_t>(256 * above[x - 1] + 128 * above[x] + 64 * above[x + 1] +  //
                                                   32 * level[x - 1] + 16 * level[x] + 8 * level[x + 1] +     //
                                                   4 * below[x - 1] + 2 * below[x] + below[x + 1]);
        }
        for (int x = 0; x < width; ++x) next[x] = fates_[blocks[x]];
    }

    /// For a cell of the row that was decided last: the live ones among it and its neighbours, in reading order.
    std::size_t findSources(const Patch& patch, Point cell, Sources& sources) const {
        const unsigned live = blocks_[static_cast<std::size_t>(cell.x - patch.area().left)] & mask_;
        std::size_t count = 0;
        forEachCellOf(Rect{-1, -1, 3, 3}, [&](Point offset) {
            sources[count] = patch.colour(cell + offset);
            count += (live & BlockRule::bitOf(offset)) != 0 ? 1 : 0;
        });
        return count;
    }

private:
    unsigned mask_;
    std::array<std::uint8_t, 512> fates_{};
    std::vector<std::uint16_t> blocks_;
};

inline BlockJudge judgeFor(const BlockRule& rule, std::uint64_t generation) {
    return {rule, generation};
}

}  // namespace chromalife::reference
