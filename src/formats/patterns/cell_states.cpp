#include "formats/patterns/cell_states.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/rules/rule.hpp"
#include "core/text.hpp"
#include "formats/encoding.hpp"
#include "formats/limits.hpp"

namespace chromalife::formats {
namespace {

/// In History and Super rules this state is never born, and kills its live neighbours.
constexpr int kWall = 6;

/// Nothing for a rule that we do not run.
std::optional<int> statesOf(std::string_view rule) {
    try {
        return rule.empty() ? 2 : parseRule(rule).states;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

}  // namespace

std::string cleanRule(std::string_view rule) {
    if (rule.size() > kMaxRuleBytes) {
        throw InputError(fmt::format("the rule is too long: the limit is {} bytes", withCommas(kMaxRuleBytes)));
    }
    return cleanText(rule, kUnknownCharacter.size() * kMaxRuleBytes);
}

CellStates::CellStates(std::string_view rule) : rule_(cleanRule(rule)) {
    if (const std::optional<int> states = statesOf(splitRuleText(rule_).rule)) {
        family_ = Family::Ours;
        count_ = *states;
        return;
    }
    const std::string name = lowerCase(splitRuleText(rule_).rule);
    for (const std::string_view suffix : {"history", "super", "investigator"}) {
        if (name.size() <= suffix.size() || !name.ends_with(suffix)) continue;
        const std::size_t stem = name.size() - suffix.size();
        if (statesOf(rule_.substr(0, stem)).value_or(2) != 2) return;
        family_ = suffix == "investigator" ? Family::Investigator : Family::History;
        rule_.erase(stem, suffix.size());
    }
    if (name == "stateinvestigator") rule_.replace(0, std::string_view("State").size(), "Life");
}

std::string CellStates::objectionTo(std::int64_t state) const {
    if (count_ == kCount) return fmt::format("a cell has state {}, but {} is the last", state, kCount - 1);
    return fmt::format("a cell has state {}, but {} has only {}", state,
                       rule_.empty() ? "the file names no rule, and Life" : "the rule " + excerpt(rule_),
                       onlyTwo() ? "dead and live cells" : fmt::format("the states 0 to {}", count_ - 1));
}

void CellStates::report(Pattern& pattern) const {
    pattern.rule = rule_;
    const bool manyStates = std::find(seen_.begin() + 2, seen_.end(), true) != seen_.end();
    if (family_ == Family::Foreign && manyStates) {
        pattern.warnings.emplace_back("the pattern has more than two states; all but state 0 were read as alive");
    } else if (family_ == Family::History && seen_[kWall]) {
        pattern.warnings.emplace_back(
            "the pattern has walls (state 6), which were read as dead cells, so it may not run as drawn");
    } else if (family_ == Family::Investigator && manyStates) {
        pattern.warnings.emplace_back(
            "the pattern has Investigator states; odd ones were read as alive, so it may not run as drawn");
    }
}

}  // namespace chromalife::formats
