#include "core/rules/block_rule.hpp"

#include <bit>

namespace chromalife {
namespace {

constexpr unsigned kTopRowShift = 6;

}  // namespace

unsigned BlockRule::mask() const {
    switch (neighbourhood) {
        case Neighbourhood::Hexagonal: return 0b110'111'011;
        case Neighbourhood::VonNeumann: return 0b010'111'010;
        case Neighbourhood::Moore: break;
    }
    return kBlocks - 1;
}

BlockRule BlockRule::counting(Counts counts, Neighbourhood neighbourhood) {
    BlockRule rule{neighbourhood};
    const unsigned neighbours = rule.mask() & ~kCentre;
    for (unsigned block = 0; block < kBlocks; ++block) {
        const unsigned answers = (block & kCentre) != 0 ? counts.survival : counts.birth;
        rule.table[block] = (answers >> std::popcount(block & neighbours) & 1U) != 0;
    }
    return rule;
}

std::optional<Counts> BlockRule::counts() const {
    Counts counts;
    const unsigned neighbours = mask() & ~kCentre;
    for (unsigned block = 0; block < kBlocks; ++block) {
        if (!table[block]) continue;
        ((block & kCentre) != 0 ? counts.survival : counts.birth) |= 1U << std::popcount(block & neighbours);
    }
    return counting(counts, neighbourhood) == *this ? std::optional(counts) : std::nullopt;
}

BlockRule BlockRule::elementary(unsigned number) {
    BlockRule rule;
    for (unsigned block = 0; block < kBlocks; ++block) {
        rule.table[block] = (block & kCentre) != 0 || (number >> (block >> kTopRowShift) & 1U) != 0;
    }
    return rule;
}

std::optional<int> BlockRule::wolframNumber() const {
    unsigned number = 0;
    for (unsigned above = 1; above < 8; ++above) number |= table[above << kTopRowShift] ? 1U << above : 0;
    return elementary(number) == *this ? std::optional<int>(number) : std::nullopt;
}

BlockRule::Table BlockRule::storedTable(std::uint64_t generation) const {
    if (!table[0]) return table;
    const bool invertedNow = !alternates() || generation % 2 == 1;
    const bool invertedNext = !alternates() || generation % 2 == 0;
    Table stored;
    for (unsigned block = 0; block < kBlocks; ++block) {
        stored[block] = table[invertedNow ? kBlocks - 1 - block : block] != invertedNext;
    }
    return stored;
}

bool BlockRule::livesNext(std::uint64_t generation, const std::function<bool(Point)>& aliveAt) const {
    unsigned block = 0;
    forEachCellOf(Rect{-1, -1, 3, 3}, [&](Point offset) { block |= aliveAt(offset) ? bitOf(offset) : 0; });
    return storedTable(generation)[block];
}

}  // namespace chromalife
