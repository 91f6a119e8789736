#pragma once

#include <deque>

#include "core/laws.hpp"
#include "world/turning.hpp"

namespace chromalife {

/// A pattern that is in no world, and can be taken through its generations as if it were alone on the plane.
///
/// Going on is a step of the reference engine. Going back returns to what was there before; beyond that, the pattern is
/// run until it repeats, since the end of a period, moved back by the way travelled, is what came before its start.
class Phases {
public:
    /// Of CellMap's, under a rule of radius 1. A step of so many holds the window up for about a tenth of a second.
    static constexpr std::size_t kMostTiles = 256;
    static constexpr int kLongestPeriod = 256;

    explicit Phases(CellMap cells) : cells_(std::move(cells)) {}

    const CellMap& cells() const { return cells_; }
    /// Generations since the start. It is negative before that.
    int phase() const { return phase_; }

    /// For cells that are to go into a world with these laws, at this generation. Where every other generation is
    /// stored inverted, a step is two. Cells with colours pass them on, or lose them in a mode that stores none.
    /// Each throws InputError, saying why, if there is no such phase or it would cost too much; nothing then changes.
    void stepOn(const Laws& laws, std::uint64_t generation);
    void stepBack(const Laws& laws, std::uint64_t generation);

    /// About the middle of the present cells, and the earlier phases with them.
    void turn(const Orientation& orientation);

private:
    struct Earlier {
        CellMap cells;
        int phase;
        std::uint64_t weight;  ///< What it costs to keep and to turn.
    };

    void keep(CellMap cells, int phase);
    /// Fills `past_` with the period that ends at the present.
    void findPast(const Laws& laws, std::uint64_t generation);

    CellMap cells_;
    int phase_ = 0;
    std::deque<Earlier> past_;  ///< The latest last.
    std::uint64_t pastWeight_ = 0;
};

}  // namespace chromalife
