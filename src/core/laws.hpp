#pragma once

#include <cstdint>

#include "core/colour.hpp"
#include "core/colour_settings.hpp"
#include "core/rules/rule.hpp"

namespace chromalife {

/// All that decides a world's next generation, beside its cells and its grid.
struct Laws {
    Rule rule;
    ColourSettings colour;
    std::uint64_t seed = 1;

    friend bool operator==(const Laws&, const Laws&) = default;
};

/// The same laws, but with the built-in mode that stands for a custom one in files and in the reference.
inline Laws portableLaws(Laws laws) {
    laws.colour.mode = laws.colour.mode.portable();
    return laws;
}

/// The hue at which the spectrum's gradient starts. Each repaint turns it by the golden angle.
constexpr int gradientStart(const Laws& laws) {
    return hueFromDegrees(laws.colour.numbers.hue) + static_cast<std::uint16_t>(laws.colour.repaints * kGoldenAngle);
}

}  // namespace chromalife
