#pragma once

#include <string>
#include <string_view>

#include "core/rules/rule.hpp"

namespace chromalife {

/// How people group rules. A rule that is of several kinds counts as the last of them.
enum class RuleKind { LifeLike, NonTotalistic, Generations, FewerNeighbours, LargerThanLife };

RuleKind kindOf(const Rule& rule);
std::string_view titleOf(RuleKind kind);

/// What the rule does, in a sentence or two.
std::string describe(const Rule& rule);

}  // namespace chromalife
