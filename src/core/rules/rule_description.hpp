#pragma once

#include <string>
#include <string_view>

#include "core/rules/rule.hpp"

namespace chromalife {

/// How people group rules. A rule that is of several kinds counts as the last of them.
enum class RuleKind { LifeLike, NonTotalistic, Generations, FewerNeighbours, LargerThanLife, Table };

RuleKind kindOf(const Rule& rule);
std::string_view titleOf(RuleKind kind);

/// "Electron head" where a table names it, and otherwise "Dead", "Alive" or "State 2".
std::string nameOfState(const Rule& rule, int state);

/// What the rule does, in a sentence or two.
std::string describe(const Rule& rule);

}  // namespace chromalife
