#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace chromalife {

/// A Life-like rule. Bit n of each mask answers for a cell with n live neighbours. The default is Conway's.
struct Rule {
    std::uint16_t birth = 1U << 3U;  ///< Bit 0 is never set: empty space stays empty.
    std::uint16_t survival = 1U << 2U | 1U << 3U;

    constexpr bool bornWith(int neighbours) const { return (birth >> neighbours & 1) != 0; }
    constexpr bool survivesWith(int neighbours) const { return (survival >> neighbours & 1) != 0; }
    friend constexpr bool operator==(Rule, Rule) = default;
};

/// A rule as files and flags give it, split at the colon of "B3/S23:T64,48".
struct RuleText {
    std::string_view rule;
    std::optional<std::string_view> grid;
};
RuleText splitRuleText(std::string_view text);

/// Reads any spelling of a B/S rule ("B3/S23", "b3s23", "23/3", "/2") or a name ("HighLife"), without a grid suffix.
/// Throws InputError, which names the mistake, or the family if it is one that we do not run.
Rule parseRule(std::string_view text);

/// The canonical spelling, such as "B36/S23".
std::string toString(Rule rule);

}  // namespace chromalife
