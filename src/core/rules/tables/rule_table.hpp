#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/rules/block_rule.hpp"
#include "core/rules/tables/rule_tree.hpp"

namespace chromalife {

/// What people are shown of one state.
struct StateLegend {
    using Srgb = std::array<std::uint8_t, 3>;

    std::string name;  ///< Empty if it has none.
    std::optional<Srgb> colour;

    friend bool operator==(const StateLegend&, const StateLegend&) = default;
};

/// A rule that may give a cell any state, by the states of its 3x3 block: a .rule file, or a two-state rule with marks.
/// It is large and never changes, so worlds share it.
struct RuleTable {
    std::string name;
    /// The first paragraph of its own words, on one line.
    std::string description;
    /// A .rule file that gives all that is here, and has no icons. Empty for marks, which the name alone defines.
    std::string text;
    /// A one-dimensional table counts as VonNeumann.
    Neighbourhood neighbourhood = Neighbourhood::Moore;
    /// One for each state, from 0 on.
    std::vector<StateLegend> legend;
    /// By state, how a soup shares out its cells. Empty if all states but 0 are alike.
    std::vector<int> soupShares;
    /// Set for History, Super and Investigator: the rule that they add marks to. Odd states then count as live.
    std::optional<BlockRule> base;
    /// The marks that change who lives, such as a wall. Where there is none, the live cells follow `base`.
    std::vector<int> activeMarks;

    /// A cell's next state, read from the rule as it was written. It is slow, thread-safe, and owes nothing to `tree`.
    std::function<std::uint8_t(const StateBlock&)> definition;
    RuleTree tree;

    int states() const { return tree.states; }
};

}  // namespace chromalife
