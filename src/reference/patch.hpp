#pragma once

#include <cstdint>
#include <vector>

#include "core/colour.hpp"
#include "core/geometry.hpp"
#include "core/rule.hpp"
#include "reference/colouring.hpp"

namespace chromalife::reference {

/// A rectangle of cells, a byte each, inside a border one cell thick that holds copies of the cells around it.
class Patch {
public:
    Patch(const Rect& area, bool coloured);

    const Rect& area() const { return area_; }
    std::size_t memoryBytes() const;
    bool empty() const;
    void setColoured(bool coloured);

    /// These take world coordinates, within the area or its border.
    bool alive(Point cell) const { return alive_[indexOf(cell)] != 0; }
    Colour colour(Point cell) const { return colours_.empty() ? Colour{} : colours_[indexOf(cell)]; }
    void set(Point cell, bool alive, Colour colour);

    /// Works out the next generation of rows `top` to `bottom` - 1. Threads may do different rows at once.
    void decideRows(int top, int bottom, Rule rule, const Inheritance& inheritance);
    /// Makes the generation that decideRows() worked out the current one. The border is then stale.
    void commit();

private:
    std::size_t indexOf(Point cell) const {
        return static_cast<std::size_t>(cell.y - area_.top + 1) * pitch_ + (cell.x - area_.left + 1);
    }
    void colourRow(int y, const Inheritance& inheritance);

    Rect area_;
    std::size_t pitch_;
    std::vector<std::uint8_t> alive_;
    std::vector<std::uint8_t> nextAlive_;
    std::vector<Colour> colours_;  ///< Empty in a mode that stores none. Meaningless for dead cells.
    std::vector<Colour> nextColours_;
};

}  // namespace chromalife::reference
