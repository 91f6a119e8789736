// The measurements of a shaped soup, rolled from its seed and fitted to its size. Every engine draws the shape from
// these, in its own way. Lengths are in half cells, so that the middle of any soup is a whole number from every cell.
#pragma once

#include "core/hash.hpp"
#include "core/laws.hpp"
#include "core/soup.hpp"

namespace chromalife {

/// Shares, and phases within a period, are whole numbers of which this many make one.
inline constexpr int kSoupUnit = 4096;

struct SoupFrame {
    Rect area;
    Symmetry symmetry;
    bool hexagonal;  ///< Whether the symmetry is that of hexagons. Never so with Symmetry::None.
    Size period;     ///< After which noise and waves repeat: the soup's own size, unless symmetry joins its edges.
    int scale;       ///< The length that features are in proportion to: the short side, within limits.
};

struct FigurePlan {
    HashKey key;  ///< For the figure's own choices.
    int pitch;    ///< From one feature to the next.
    int reach;    ///< The radius of the largest disc that the soup holds.
    int lobes;    ///< Arms or petals to a turn: a multiple of the symmetry's order.
    int phase;    ///< Up to kSoupUnit.
};

/// How the hues of a shaped soup lie. They swing from `start` to `start + span` and back, so they have no seam.
struct RegionPlan {
    HashKey key;  ///< For the noise that bends the regions, and for scatter.
    int start;    ///< These three are hues.
    int span;
    int scatter;  ///< Each cell is up to so much further on, at random, and then has a random tone too.
    int swing;    ///< The length of one swing, there and back.
    int phase;
};

SoupFrame frameOf(const Soup& soup, const Laws& laws);
FigurePlan planFigure(const Soup& soup, const Laws& laws);
RegionPlan planRegions(const Soup& soup, const Laws& laws);

}  // namespace chromalife
