#pragma once

#include "world/making/compose.hpp"
#include "world/parameters/parameters.hpp"

namespace chromalife::app {

/// All that a preset decides, and that is the user's own again when it is left.
struct Choices {
    Rule rule;
    Setup setup;  ///< Its cell size is that of a new soup, and its centre 0 unless one was named.
    ColourChoices colourPins;
    bool palettePinned = false;
    bool paletteRolled = false;

    /// What has no value is at its default or, if a new world rolls it, is not pinned. A mode is a built-in one.
    static Choices of(Rule rule, const Values& values, const Collection& collection = {});
    /// These, but for those values.
    Choices with(const Values& values, const Collection& collection = {}) const;
};

}  // namespace chromalife::app
