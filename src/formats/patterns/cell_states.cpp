#include "formats/patterns/cell_states.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/rules/marks/marks.hpp"
#include "core/rules/rule.hpp"
#include "core/text.hpp"
#include "formats/encoding.hpp"
#include "formats/limits.hpp"

namespace chromalife::formats {
namespace {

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
    const std::string_view text = splitRuleText(rule_).rule;
    if (const std::optional<int> states = statesOf(text)) {
        onlyTwo_ = states == 2;
        const std::optional<Rule> spelt = text.empty() ? Rule{} : spelledRule(text);
        if (spelt) (spelt->hasMarks() ? firstByParity_ : count_) = *states;
        return;
    }
    const std::optional<MarkedText> parts = splitMarks(text);
    if (!parts || statesOf(parts->stem) != 2) return;
    firstByParity_ = 2;
    rule_.erase(parts->stem.size(), suffixOf(parts->marks).size());
}

std::string CellStates::objectionTo(std::int64_t state) const {
    if (count_ == kCount) return fmt::format("a cell has state {}, but {} is the last", state, kCount - 1);
    return fmt::format("a cell has state {}, but {} has only {}", state,
                       rule_.empty() ? "the file names no rule, and Life" : "the rule " + excerpt(rule_),
                       onlyTwo() ? "dead and live cells" : fmt::format("the states 0 to {}", count_ - 1));
}

void CellStates::report(Pattern& pattern) const {
    pattern.rule = rule_;
    if (std::find(seen_.begin() + firstByParity_, seen_.end(), true) == seen_.end()) return;
    pattern.warnings.emplace_back(
        "the pattern has marks that its rule cannot have here; odd ones were read as alive, and the others as dead");
}

}  // namespace chromalife::formats
