#include "formats/cell_states.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/rule.hpp"
#include "core/text.hpp"
#include "formats/encoding.hpp"
#include "formats/limits.hpp"

namespace chromalife::formats {
namespace {

/// In History and Super rules this state is never born, and kills its live neighbours.
constexpr int kWall = 6;

bool isRun(std::string_view rule) {
    try {
        parseRule(rule);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace

CellStates::CellStates(std::string_view rule) : rule_(cleanText(rule, kMaxCommentBytes)) {
    const std::string name = lowerCase(splitRuleText(rule_).rule);
    if (name.empty() || isRun(name)) family_ = Family::TwoState;
    for (const std::string_view suffix : {"history", "super", "investigator"}) {
        if (name.size() <= suffix.size() || !name.ends_with(suffix)) continue;
        family_ = suffix == "investigator" ? Family::Investigator : Family::History;
        rule_.erase(name.size() - suffix.size(), suffix.size());
    }
    if (name == "stateinvestigator") rule_.replace(0, std::string_view("State").size(), "Life");
}

std::string CellStates::objectionTo(int state) const {
    return fmt::format("a cell has state {}, but {} has only dead and live cells", state,
                       rule_.empty() ? "the file names no rule, and Life" : "the rule " + inQuotes(rule_));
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
