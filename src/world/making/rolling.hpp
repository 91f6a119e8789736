#pragma once

#include "core/rules/named_rules.hpp"
#include "world/making/compose.hpp"

namespace chromalife {

/// Short enough to read out, and exact in any JSON reader.
std::uint64_t freshSeed();

/// A fresh seed whose roll shows the program at its best, for the first world that it opens with.
std::uint64_t firstSeed();

/// The colours that a seed alone stands for in the window, except for what is pinned.
ColourSettings rolledColour(std::uint64_t seed, const ColourChoices& pinned);

/// Any named rule but the present one.
const NamedRule& surpriseAfter(const Rule& present, std::uint64_t seed);

/// A pattern of a few cells soon inherits a single hue, so unless a mode is pinned it gets one in which hue is time.
void suitColourToFewCells(const Source& source, const ColourChoices& pinned, ColourSettings& settings);
/// An image should dissolve in its own colours, so unless a mode is pinned it gets one that inherits them.
void suitColourTo(const Source& source, const ColourChoices& pinned, ColourSettings& settings);

}  // namespace chromalife
