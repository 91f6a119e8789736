#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "core/rules/block_rule.hpp"
#include "core/rules/range_rule.hpp"

namespace chromalife {

struct Grid;

/// Who lives. The default is Conway's rule.
struct Rule {
    static constexpr int kMostStates = 256;

    std::variant<BlockRule, RangeRule> family = BlockRule::counting({1U << 3U, 1U << 2U | 1U << 3U});
    /// With more than two it is a Generations rule: a cell that fails to survive passes through the states from 2 on
    /// before it is dead. Meanwhile it counts as no neighbour, and nothing is born in its place.
    int states = 2;

    /// No neighbour lies further away than this, across or down.
    int radius() const;
    /// Whether the cell at an offset within the radius is a neighbour, or the cell itself.
    bool covers(Point offset) const;
    /// Whether odd generations are stored inverted, so that a world can only repeat after an even number.
    bool alternates() const;
    /// For one cell that is not dying, given the cells at offsets from it. EngineFactory have quicker ways.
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

/// Reads any spelling in docs/rules.md, or a name ("HighLife"), without a grid suffix.
/// Throws InputError, which names the mistake, or the family if it is one that we do not run.
Rule parseRule(std::string_view text);

/// The canonical spelling, such as "B36/S23". Golly reads it.
std::string toString(const Rule& rule);

/// Throws InputError, saying why, if the rule cannot run on the grid.
void checkRuleOnGrid(const Rule& rule, const Grid& grid);

}  // namespace chromalife
