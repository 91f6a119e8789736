#pragma once

#include <vector>

#include "core/laws.hpp"

namespace chromalife {

/// What the mode States shows, for each of the rule's states. Those that the rule gives no colour start from `hue`, in
/// degrees.
std::vector<Colour> stateColours(const Rule& rule, int hue);

inline std::vector<Colour> stateColours(const Laws& laws) {
    return stateColours(laws.rule, laws.colour.numbers.hue);
}

}  // namespace chromalife
