#pragma once

#include <string>
#include <vector>

#include "core/cell_map.hpp"
#include "ui/tools/pickup.hpp"

namespace chromalife::ui {

/// A pattern that waits under the pointer to be put down.
class Ghost {
public:
    /// More squares than this would be slow to draw.
    static constexpr std::size_t kMostSquares = 20000;

    /// `rule` is as the text spells it. Only a picture may have no cells.
    Ghost(Pickup source, const CellMap& cells, std::string rule);

    const Pickup& source() const { return source_; }
    const std::string& rule() const { return rule_; }
    /// Centred on (0, 0), as are the bounds and the squares.
    const CellMap& cells() const { return cells_; }
    const Rect& bounds() const { return bounds_; }
    /// What to draw: the cells or, if they are many, the larger squares that hold any.
    const std::vector<Rect>& squares() const { return squares_; }
    /// Of a cell in each square. Empty if the cells have none.
    const std::vector<Colour>& squareColours() const { return squareColours_; }
    /// Whether its bounds reach into the area, when it is put down there.
    bool meets(const Rect& area, Point at) const { return !bounds_.moved(at).intersected(area).empty(); }

    /// A quarter turn clockwise, or a sixth for hexagons.
    void rotate(bool hexagonal = false);
    void flipAcross(bool hexagonal = false);
    void flipDown(bool hexagonal = false);
    /// Turns and flips a fresh one as another has been.
    void turnLike(const Ghost& other);

private:
    /// By the linear map that takes a step right and a step down to these.
    void turn(Point right, Point down);
    void take(const CellMap& cells);

    Pickup source_;
    std::string rule_;
    CellMap cells_;
    Rect bounds_;
    std::vector<Rect> squares_;
    std::vector<Colour> squareColours_;
    Point right_{1, 0};  ///< All turns so far, as one.
    Point down_{0, 1};
};

}  // namespace chromalife::ui
