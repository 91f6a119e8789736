#pragma once

#include <string>
#include <string_view>

#include "core/geometry.hpp"

namespace chromalife::library {

/// What a library file says that its pattern does. docs/patterns.md defines each kind, and the tests prove each claim.
struct Claim {
    enum class Kind { StillLife, Oscillator, Spaceship, Gun, Puffer, Methuselah, Replicator, Growth, Carpet };

    Kind kind = Kind::StillLife;
    int period = 1;
    Point travel;        ///< In one period.
    int generation = 0;  ///< When the claim holds: a lifespan, or the start of a gun's or puffer's cycle.
    int population = 0;
    int copies = 0;
    int turns = 0;    ///< How many of the four rotations of a square leave a carpet unchanged, counting no turn at all.
    int mirrors = 0;  ///< How many of the four reflections do.
};

/// Reads text such as "spaceship period=4 dx=1 dy=1". Throws InputError unless it has just the fields of its kind.
Claim parseClaim(std::string_view text);

/// The claim in words, such as "Speed c/4 diagonal, period 4".
std::string describe(const Claim& claim);

}  // namespace chromalife::library
