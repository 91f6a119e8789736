#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <optional>
#include <unordered_map>
#include <vector>

#include "core/colour.hpp"
#include "core/geometry.hpp"

namespace chromalife {

/// Live cells anywhere on the plane, either all with a colour or all without: the form in which cells pass between
/// files and engines. They are kept as bits in square tiles, so memory follows the occupied area, not the bounds.
class CellMap {
public:
    static constexpr int kTileSide = 64;
    static constexpr Size kTileSize{kTileSide, kTileSide};
    /// Bit x of word y is the cell at (x, y) from the tile's corner.
    using Rows = std::array<std::uint64_t, kTileSide>;

    struct Tile {
        Rows rows{};
        std::vector<Colour> colours;  ///< One for each live cell in reading order, or empty.
        int lastAdded = -1;           ///< No live cell comes later in reading order than this one.

        friend bool operator==(const Tile& a, const Tile& b) { return a.rows == b.rows && a.colours == b.colours; }
    };
    /// Keyed by position in tiles. No tile is empty.
    using Tiles = std::unordered_map<Point, Tile, PointHash>;

    static constexpr Point tileOf(Point cell) { return {cell.x >> 6, cell.y >> 6}; }

    void add(Point cell) { addRun(cell, 1); }
    /// Adds `length` cells from `first` rightwards.
    void addRun(Point first, int length);
    /// Adds the cell at first.x + i for each set bit i.
    void addBits(Point first, std::uint64_t bits);
    /// Quickest when the cells of each tile come in reading order.
    void add(Point cell, Colour colour);
    /// Sets a whole tile at once. `colours` is as in Tile.
    void setTile(Point position, const Rows& rows, std::vector<Colour> colours = {});

    bool empty() const { return tiles_.empty(); }
    bool coloured() const { return !empty() && !tiles_.begin()->second.colours.empty(); }
    const Tiles& tiles() const { return tiles_; }
    bool contains(Point cell) const;
    /// Nothing for a dead cell; Colour{} for a live one in a map without colours.
    std::optional<Colour> colourAt(Point cell) const;
    std::uint64_t population() const;
    /// Empty if there are no cells.
    Rect bounds() const;
    /// Every cell, in reading order.
    std::vector<Point> points() const;

    /// The caller makes sure that the result stays within kWholePlane.
    CellMap moved(Point by) const;
    CellMap cropped(const Rect& area) const;
    void dropColours();

    /// Visits each maximal horizontal run of live cells, in reading order.
    void forEachRun(const std::function<void(Point first, int length)>& visit) const;
    /// Visits each cell in reading order; the colour is Colour{} in a map without colours.
    void forEachCell(const std::function<void(Point, Colour)>& visit) const;

    friend bool operator==(const CellMap&, const CellMap&) = default;

private:
    /// Visits each non-empty row of each tile in reading order. `colours` points at the row's colours, or is null.
    void forEachWord(const std::function<void(Point first, std::uint64_t bits, const Colour* colours)>& visit) const;

    Tiles tiles_;
};

/// Calls visit(i) for each set bit i, lowest first.
template <typename Visit>
void forEachBit(std::uint64_t bits, Visit visit) {
    for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

}  // namespace chromalife
