#pragma once

#include <bitset>
#include <cstdint>
#include <functional>
#include <optional>

#include "core/geometry.hpp"

namespace chromalife {

/// Which cells of the 3x3 block are neighbours. Hexagons leave out north-east and south-west.
enum class Neighbourhood { Moore, Hexagonal, VonNeumann };

/// Bit n of each mask answers for a cell with n live neighbours.
struct Counts {
    std::uint16_t birth = 0;
    std::uint16_t survival = 0;

    friend constexpr bool operator==(Counts, Counts) = default;
};

/// A rule that looks no further than a cell's 3x3 block: B/S, non-totalistic or MAP, in any Neighbourhood.
struct BlockRule {
    /// A block is nine bits in reading order, the highest first, as in a MAP rule.
    static constexpr unsigned kBlocks = 512;
    static constexpr unsigned kCentre = 16;
    using Table = std::bitset<kBlocks>;

    Neighbourhood neighbourhood = Neighbourhood::Moore;
    Table table;  ///< Whether the middle of each block is alive next. Cells outside the neighbourhood never matter.

    static BlockRule counting(Counts counts, Neighbourhood neighbourhood = Neighbourhood::Moore);
    /// Wolfram's rule of that number, drawn out in time: cells are born by the three above them, and never die.
    static BlockRule elementary(unsigned number);
    static constexpr unsigned bitOf(Point offset) { return 256U >> (3 * (offset.y + 1) + offset.x + 1); }

    /// Set if only the number of neighbours matters.
    std::optional<Counts> counts() const;
    /// Set if it is elementary(), with an even number.
    std::optional<int> wolframNumber() const;
    /// The bits of a block that matter, the centre's among them.
    unsigned mask() const;
    /// The table that takes `generation` to the next, as the world is stored. It differs from `table` under B0, where,
    /// as in Golly, a generation whose background is alive is stored inverted.
    Table storedTable(std::uint64_t generation) const;

    // What every family offers: see Rule.
    static int radius() { return 1; }
    bool covers(Point offset) const { return (mask() & bitOf(offset)) != 0; }
    bool alternates() const { return table[0] && !table[kBlocks - 1]; }
    bool livesNext(std::uint64_t generation, const std::function<bool(Point)>& aliveAt) const;

    friend bool operator==(const BlockRule&, const BlockRule&) = default;
};

}  // namespace chromalife
