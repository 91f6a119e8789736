// Turns and flips of cells, on squares and on hexagons.
#pragma once

#include "core/cell_map.hpp"

namespace chromalife {

/// As seen from straight above. A turn is by a quarter on squares, and by a sixth on hexagons.
enum class Turn { Clockwise, Anticlockwise, FlipAcross, FlipDown };

/// Any number of turns and flips as one: the linear map that takes a step right and a step down to these.
struct Orientation {
    Point right{1, 0};
    Point down{0, 1};

    static Orientation of(Turn turn, bool hexagonal);

    Point operator()(Point step) const { return right * step.x + down * step.y; }
    WidePoint operator()(WidePoint step) const { return WidePoint(right) * step.x + WidePoint(down) * step.y; }
    Orientation then(const Orientation& next) const;

    friend bool operator==(const Orientation&, const Orientation&) = default;
};

/// Turns a box, and what is in it, about its middle.
///
/// A box with one odd and one even side cannot keep its middle in a quarter turn. What stays in place instead is the
/// cell that Rect::centred() takes for the middle, so that no sequence of turns makes a box wander.
class TurnInPlace {
public:
    TurnInPlace(const WideRect& box, const Orientation& orientation);

    /// Afterwards. On hexagons it is the least that holds the turned box, and so may be larger.
    const WideRect& box() const { return box_; }
    /// The cells turned, and then moved `by` so much. Throws InputError if one would leave kWholePlane.
    CellMap operator()(const CellMap& cells, WidePoint by = {}) const;

private:
    Orientation orientation_;
    WideRect box_;
    WidePoint shift_;
};

}  // namespace chromalife
