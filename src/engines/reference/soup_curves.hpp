// What the shapes of soup are drawn with. It is all in 64 bits, so a shader that overflows will not agree with it.
#pragma once

#include <cstdint>

#include "core/soup_plan.hpp"

namespace chromalife::reference {

using Wide = std::int64_t;

inline constexpr Wide kOne = kSoupUnit;
inline constexpr Wide kHalf = kOne / 2;

/// In half cells: from the middle of a symmetric soup, and from the corner of any other.
struct Place {
    Wide x = 0;
    Wide y = 0;

    Point point() const { return {static_cast<int>(x), static_cast<int>(y)}; }
};

/// The one place that stands for a cell and all of its images.
Place placeOf(const SoupFrame& frame, Point cell);

/// From 0 at each whole period to kOne half way between: in straight lines, and smoothly.
Wide zigzag(Wide phase);
Wide wave(Wide phase);
Wide between(Wide from, Wide to, Wide share);
/// Below kOne.
Wide shareAt(HashKey key, Wide x, Wide y);

/// One of the parts that a period is cut into. Their lengths are near to a pitch, and differ by at most one.
struct Part {
    Wide index;
    Wide next;  ///< After the last comes the first.
    Wide phase;
};
Part partOf(Wide at, Wide period, Wide pitch);

/// Smooth and below kOne, with a hill or a hollow about every `pitch`.
Wide noiseAt(const SoupFrame& frame, HashKey key, Place place, Wide pitch);

struct Polar {
    explicit Polar(Place place);

    /// Of something that comes `count` times in a turn, and of something that comes every `pitch` on the way out.
    Wide phaseRound(Wide count) const;
    Wide phaseOut(Wide pitch) const { return radius % pitch * kOne / pitch; }

    Wide radius = 0;
    Wide angle = 0;  ///< In 65,536ths of a turn.
};

}  // namespace chromalife::reference
