// What follows N in a Larger than Life or HROT rule: the letter of a shape, and after @ or W its weights.
#pragma once

#include <string>
#include <vector>

#include "core/rules/rule.hpp"

namespace chromalife::spelling {

/// Fills in the neighbourhood of a rule that has its radius. `items` are in lower case, and split at the commas.
/// Throws Mistake.
void readNeighbourhood(const std::vector<std::string>& items, int states, RangeRule& rule);

std::string writeNeighbourhood(const RangeRule& rule);

}  // namespace chromalife::spelling
