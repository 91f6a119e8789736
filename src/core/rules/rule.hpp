#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "core/rules/block_rule.hpp"
#include "core/rules/range_rule.hpp"
#include "core/rules/table_rule.hpp"
#include "core/states.hpp"

namespace chromalife {

struct Grid;

/// Who lives. The default is Conway's rule.
struct Rule {
    static constexpr int kMostStates = 256;

    std::variant<BlockRule, RangeRule, TableRule> family = BlockRule::counting({1U << 3U, 1U << 2U | 1U << 3U});
    /// A table has its own number. Any other rule with more than two is a Generations rule: a cell that fails to
    /// survive passes through the states from 2 on before it is dead. Meanwhile it counts as no neighbour, and nothing
    /// is born in its place.
    int states = 2;

    static Rule of(std::shared_ptr<const RuleTable> table);

    /// Null unless it is a TableRule.
    const RuleTable* table() const;
    /// Whether it is History, Super or Investigator.
    bool hasMarks() const { return table() != nullptr && table()->base; }
    /// The rule that the marks were added to, or this one if it has none.
    Rule withoutMarks() const;
    LiveStates liveStates() const;

    /// No neighbour lies further away than this, across or down.
    int radius() const;
    /// Whether the cell at an offset within the radius is a neighbour, or the cell itself.
    bool covers(Point offset) const;
    /// Whether odd generations are stored inverted, so that a world can only repeat after an even number.
    bool alternates() const;
    /// For one cell that is not dying, given the cells at offsets from it. Engines have quicker ways.
    bool livesNext(std::uint64_t generation, const std::function<bool(Point)>& aliveAt) const;
    bool hexagonal() const;

    friend bool operator==(const Rule&, const Rule&) = default;
};

/// A rule as files and flags give it, split at the colon of "B3/S23:T64,48".
struct RuleText {
    std::string_view rule;
    std::optional<std::string_view> grid;
};
RuleText splitRuleText(std::string_view text);

/// Reads any spelling in docs/rules.md, or a built-in name ("HighLife"), without a grid suffix. A name that may be a
/// file's is for formats::findRule().
/// Throws InputError, which names the mistake, or the family if it is one that we do not run.
Rule parseRule(std::string_view text);

/// Only what is spelt out, or is Life itself, and so is never looked for among files. Nothing for any other text.
std::optional<Rule> spelledRule(std::string_view text);

/// The canonical spelling, such as "B36/S23". Golly reads it, unless it has hexagonal letters.
std::string toString(const Rule& rule);

/// The state that a soup gives a cell, for each value of a random byte.
StateMap sownStates(const Rule& rule);

/// Throws InputError, saying why, if the rule cannot run on the grid.
void checkRuleOnGrid(const Rule& rule, const Grid& grid);

}  // namespace chromalife
