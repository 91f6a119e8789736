#include "core/rules/state_change.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/error.hpp"

namespace chromalife {
namespace {

bool onlyDrops(StateMeaning from, const Rule& to) {
    return meaningOf(to) == StateMeaning::Table || (from == StateMeaning::Dying && meaningOf(to) == from);
}

std::string warningOf(StateMeaning from, const Rule& to) {
    if (from == StateMeaning::Dying) return "the pattern has dying cells, which were left out";
    if (from == StateMeaning::Table) return "the pattern has more than two states; all but state 0 were read as alive";
    return fmt::format("the pattern has marks that {} lacks; odd ones were read as alive, and the others as dead",
                       toString(to));
}

}  // namespace

StateMeaning meaningOf(const Rule& rule) {
    if (rule.table() == nullptr) return StateMeaning::Dying;
    if (!rule.hasMarks()) return StateMeaning::Table;
    return rule.table()->activeMarks.size() > 1 ? StateMeaning::Fixtures : StateMeaning::Marks;
}

StateMeaning meaningOfRuleNamed(std::string_view text) {
    const std::string_view rule = splitRuleText(text).rule;
    try {
        return rule.empty() ? StateMeaning::Dying : meaningOf(parseRule(rule));
    } catch (const InputError&) {
        return StateMeaning::Table;
    }
}

StateMap statesAfterChange(StateMeaning from, const Rule& to) {
    const StateMap kept = statesBelow(to.states);
    if (onlyDrops(from, to)) return kept;
    // In the order of StateMeaning.
    constexpr std::array kLive{LiveStates::First, LiveStates::All, LiveStates::Odd, LiveStates::Odd};
    StateMap map = onlyLive(kLive[static_cast<std::size_t>(from)]);
    if (from == meaningOf(to)) std::copy_n(kept.begin(), to.states, map.begin());
    return map;
}

std::optional<std::string> translateStates(CellMap& cells, StateMeaning from, const Rule& to) {
    const bool changed = !onlyDrops(from, to) && cells.mapStates(statesAfterChange(from, to));
    return changed ? std::optional(warningOf(from, to)) : std::nullopt;
}

std::optional<std::string> translateStates(Quadtree& cells, StateMeaning from, const Rule& to) {
    if (onlyDrops(from, to)) return std::nullopt;
    const Quadtree before = std::exchange(cells, cells.withStates(statesAfterChange(from, to)));
    return cells.isCopyOf(before) ? std::nullopt : std::optional(warningOf(from, to));
}

}  // namespace chromalife
