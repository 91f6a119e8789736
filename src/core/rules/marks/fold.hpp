#pragma once

#include <cstdint>
#include <functional>

#include "core/rules/block_rule.hpp"
#include "core/rules/tables/rule_tree.hpp"

namespace chromalife::marks {

/// Facts about a cell's neighbours, a bit each. One holds if any neighbour gives it.
using Signals = std::uint32_t;

/// What a cell in one state looks for among its neighbours, and what it makes of that.
struct Watch {
    struct Sight {
        bool live = false;  ///< To the base rule.
        Signals signals = 0;
    };

    /// How it sees a neighbour in a state. To the base rule, it sees itself in the same way.
    std::function<Sight(int state)> see;
    /// Its next state, given the base rule's answer.
    std::function<int(bool lives, Signals signals)> outcome;
};
using WatchOf = Watch (*)(int state);

/// Asks for the middle cell first. The cost grows with the number of ways in which a watch's signals can add up.
RuleTree foldTree(const BlockRule& base, int states, WatchOf watchOf);

}  // namespace chromalife::marks
