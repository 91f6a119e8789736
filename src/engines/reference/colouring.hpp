// The colour rules of docs/colour.md, one cell at a time. The shaders in shaders/colour do the same by other means.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "core/colour.hpp"
#include "core/hash.hpp"
#include "core/laws.hpp"

namespace chromalife::reference {

/// Room for the colours that a cell inherits from.
using Sources = std::array<Colour, 9>;

/// Colours the cells of one generation, in a mode that stores colour.
class Inheritance {
public:
    /// `generation` is the one being made.
    Inheritance(const Laws& laws, std::uint64_t generation);

    /// Whether a survivor keeps its colour, in which case colourOf() is not asked.
    bool persists() const { return persists_; }
    /// `sources` are the colours of live cells in the previous generation; which, depends on the rule's family.
    /// `previous` is unset for a newborn.
    Colour colourOf(Point cell, std::span<const Colour> sources, std::optional<Colour> previous) const;

private:
    Mode mode_;
    ModeNumbers numbers_;
    bool persists_;
    std::uint32_t mutationThreshold_;
    HashKey key_;
    Colour generationColour_;
};

/// The colour of a cell in a first generation, with any gradient stretched over `span`.
Colour firstColour(const Laws& laws, const Rect& span, Point cell);

Colour monochromeColour(const ModeNumbers& numbers);
/// `liveInSquare` counts the cell itself.
Colour densityColour(const ModeNumbers& numbers, int liveInSquare);

}  // namespace chromalife::reference
