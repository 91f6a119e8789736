// The picture of a library pattern, grown until it shows what it does. All of it is done on the CPU, on any thread.
#pragma once

#include "core/rules/rule.hpp"
#include "formats/images/image.hpp"
#include "library/library.hpp"

namespace chromalife::ui {

struct GrownPattern {
    CellMap cells;
    /// For each cell that has been alive, how strongly it still shows, from 0 to 1.
    std::unordered_map<Point, float, PointHash> wake;
    Point origin;  ///< The middle of the first generation.
    Rect frame;    ///< What the picture must hold. Gliders that have got away may lie outside it.
    Rule rule;
};

/// Runs it for as long as suits its claim, but not until it outgrows a picture of this size.
GrownPattern grow(const library::Entry& entry, Size picture);

/// Opaque. Hue runs outwards from the origin, starting at `hue`, which is in turns.
formats::Image portraitOf(const GrownPattern& grown, Size picture, float hue);

}  // namespace chromalife::ui
