#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <vector>

#include "core/rules/block_rule.hpp"
#include "core/rules/tables/sections.hpp"

namespace chromalife::tables {

using StateSet = std::bitset<256>;

/// What an entry of a transition stands for: a variable, or a single state.
struct Term {
    std::vector<std::uint8_t> states;  ///< In the order written, each once.
    StateSet set;
};

/// A place in TransitionTable::terms. The first are the states themselves, so a state is its own TermId.
using TermId = std::uint16_t;
/// The cell, then its neighbours clockwise. A neighbourhood with fewer than eight leaves the rest unused.
using Inputs = std::array<TermId, 9>;

/// The orders in which a transition's neighbours may be matched.
struct Symmetry {
    int turns = 1;         ///< How many equal turns make a whole one.
    bool mirror = false;   ///< About the line through the first neighbour.
    bool permute = false;  ///< Any order at all.
};

struct Transition {
    int line = 0;
    Inputs inputs{};
    TermId output = 0;  ///< It has one state, or is bound.
    /// The variables that occur more than once, and so have one value throughout. Where several choices of values
    /// match, the first variable takes its earliest that can, then the second, and so on. Symmetry plays no part in
    /// that.
    std::vector<TermId> bound;
};

/// An @TABLE section as it was written. The first transition that matches counts, and with none a cell stays as it is.
struct TransitionTable {
    int states = 0;
    Neighbourhood neighbourhood = Neighbourhood::Moore;
    /// The place in a StateBlock of each input.
    std::vector<int> cells;
    Symmetry symmetry;
    std::vector<Term> terms;
    std::vector<Transition> transitions;

    int neighbours() const { return static_cast<int>(cells.size()) - 1; }
};

/// Throws InputError.
TransitionTable readTransitionTable(const Section& section);

}  // namespace chromalife::tables
