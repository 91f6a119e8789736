#pragma once

#include <bitset>
#include <initializer_list>

#include "core/rules/block_rule.hpp"
#include "core/rules/tables/rule_tree.hpp"

namespace chromalife::marks {

/// Bit n stands for state n.
using StateSet = std::bitset<32>;

constexpr StateSet setOf(std::initializer_list<unsigned> states) {
    unsigned long long bits = 0;
    for (const unsigned state : states) bits |= 1ULL << state;
    return {bits};
}

inline constexpr StateSet kOddStates{0xAAAA'AAAAU};

/// What a definition may ask about a cell and its neighbours.
class Surroundings {
public:
    Surroundings(const BlockRule& base, const StateBlock& block) : base_(base), block_(block) {
        const unsigned mask = base.mask() & ~BlockRule::kCentre;
        for (std::size_t cell = 0; cell < block.size(); ++cell) {
            if ((mask & bitOf(cell)) != 0) neighbours_.set(block[cell]);
        }
    }

    std::uint8_t state() const { return block_[kMiddleOfBlock]; }
    /// The states that at least one neighbour has.
    StateSet neighbours() const { return neighbours_; }
    bool touches(StateSet states) const { return (neighbours_ & states).any(); }
    bool touches(unsigned state) const { return neighbours_[state]; }

    /// What the base rule says, if it takes the cells in those states to be the live ones.
    bool livesNext(StateSet live) const {
        unsigned bits = 0;
        for (std::size_t cell = 0; cell < block_.size(); ++cell) bits |= live[block_[cell]] ? bitOf(cell) : 0;
        return base_.table[bits];
    }

private:
    static unsigned bitOf(std::size_t cell) { return 256U >> cell; }

    const BlockRule& base_;
    const StateBlock& block_;
    StateSet neighbours_;
};

}  // namespace chromalife::marks
