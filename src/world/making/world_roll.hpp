// What Enter chooses. Unlike rollColourSettings(), this may change from release to release: all that it chooses is
// stored in the scene, and nothing is worked out from the seed again.
#pragma once

#include "render/palette.hpp"
#include "world/making/compose.hpp"

namespace chromalife {

/// What is settled already. The rest is rolled to suit it.
struct RollPins {
    std::optional<SoupShape> shape;
    std::optional<double> density;
    std::optional<render::Palette> palette;
    ColourChoices colour;
};

struct WorldRoll {
    SoupShape shape = SoupShape::Uniform;
    double density = kDefaultSoupDensity;
    std::optional<render::Palette> palette;  ///< Set only if it was rolled.
    ColourSettings colour;
};

/// A pure function. The odds and the numbers were chosen by eye.
WorldRoll rollWorld(std::uint64_t seed, const Rule& rule, const RollPins& pins = {});

/// The world of a seed that the user gave: as ever a uniform soup, unless a shape is pinned, and no palette.
WorldRoll worldOfSeed(std::uint64_t seed, const Rule& rule, const RollPins& pins = {});

}  // namespace chromalife
