#pragma once

#include <cstdint>

#include "core/colour_settings.hpp"
#include "core/rule.hpp"

namespace chromalife {

/// All that decides a world's next generation, beside its cells and its grid.
struct Laws {
    Rule rule;
    ColourSettings colour;
    std::uint64_t seed = 1;

    friend bool operator==(const Laws&, const Laws&) = default;
};

}  // namespace chromalife
