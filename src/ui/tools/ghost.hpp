#pragma once

#include <string>
#include <vector>

#include "core/cell_map.hpp"

namespace chromalife::ui {

/// The text of a pattern that is to be held under the pointer.
struct Pickup {
    std::string text;
    std::string title;
};

/// A pattern that waits under the pointer to be put down.
class Ghost {
public:
    /// More squares than this would be slow to draw.
    static constexpr std::size_t kMostSquares = 5000;

    /// `rule` is as the text spells it. There is at least one cell.
    Ghost(Pickup source, const CellMap& cells, std::string rule);

    const Pickup& source() const { return source_; }
    const std::string& rule() const { return rule_; }
    /// Centred on (0, 0), as are the bounds and the squares.
    const CellMap& cells() const { return cells_; }
    const Rect& bounds() const { return bounds_; }
    /// What to draw: the cells or, if they are many, the larger squares that hold any.
    const std::vector<Rect>& squares() const { return squares_; }

    /// A quarter turn clockwise, or a sixth for hexagons.
    void rotate(bool hexagonal = false);
    void flipAcross(bool hexagonal = false);
    void flipDown(bool hexagonal = false);

private:
    void take(const CellMap& cells);

    Pickup source_;
    std::string rule_;
    CellMap cells_;
    Rect bounds_;
    std::vector<Rect> squares_;
};

}  // namespace chromalife::ui
