#pragma once

#include <cstdint>
#include <vector>

#include "core/cell_map.hpp"
#include "core/laws.hpp"
#include "reference/colouring.hpp"

namespace chromalife::reference {

/// A rectangle of cells, a byte each, inside a border as thick as the rule's radius that holds copies of the cells
/// around it.
class Patch {
public:
    Patch(const Rect& area, const Laws& laws);

    static std::uint64_t bytesFor(Size size, const Laws& laws);

    const Rect& area() const { return area_; }
    bool empty() const;

    /// These take world coordinates, within the area or its border.
    bool alive(Point cell) const { return alive_[indexOf(cell)] != 0; }
    std::uint8_t state(Point cell) const { return (states_.empty() ? alive_ : states_)[indexOf(cell)]; }
    Colour colour(Point cell) const { return colours_.empty() ? Colour{} : colours_[indexOf(cell)]; }
    /// A state of 0 kills it.
    void set(Point position, Cell cell);
    /// Points at the area's first column: 1 for a live cell, else 0. The border lies before and after the row.
    const std::uint8_t* row(int y) const { return &alive_[indexOf({area_.left, y})]; }

    /// Works out the generation after `generation` for rows `top` to `bottom` - 1. Threads may do different rows at
    /// once.
    void decideRows(int top, int bottom, const Laws& laws, std::uint64_t generation);
    /// Makes the generation that decideRows() worked out the current one. The border is then stale.
    void commit();

private:
    std::size_t indexOf(Point cell) const {
        return static_cast<std::size_t>(cell.y - area_.top + border_) * pitch_ + (cell.x - area_.left + border_);
    }
    /// Turns what a judge wrote for a row into states, and into who lives.
    void settleRow(int y, const Rule& rule);
    template <typename Judge>
    void colourRow(int y, const Judge& judge, const Inheritance& inheritance);

    Rect area_;
    int border_;
    LiveStates live_;
    std::size_t pitch_;
    std::vector<std::uint8_t> alive_;
    std::vector<std::uint8_t> nextAlive_;
    std::vector<std::uint8_t> states_;  ///< Empty if the rule has two.
    std::vector<std::uint8_t> nextStates_;
    std::vector<Colour> colours_;  ///< Empty in a mode that stores none. Meaningless for dead cells.
    std::vector<Colour> nextColours_;
};

}  // namespace chromalife::reference
