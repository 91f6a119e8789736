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
#include "core/states.hpp"

namespace chromalife {

/// A cell that is not dead.
struct Cell {
    Colour colour;
    std::uint8_t state = 1;  ///< From 1 on. What it means is up to the rule.

    friend constexpr bool operator==(Cell, Cell) = default;
};

/// The cells that are not dead, anywhere on the plane, either all with a colour or all without: the form in which
/// cells pass between files and engines. They are kept as bits in square tiles, so memory follows the occupied area,
/// not the bounds. Below, "live" is any state but 0.
class CellMap {
public:
    static constexpr int kTileLevel = 6;
    static constexpr int kTileSide = 1 << kTileLevel;
    static constexpr Size kTileSize{kTileSide, kTileSide};
    /// Bit x of word y is the cell at (x, y) from the tile's corner.
    using Rows = std::array<std::uint64_t, kTileSide>;

    struct Tile {
        Rows rows{};
        std::vector<Colour> colours;  ///< One for each live cell in reading order, or empty.
        int lastAdded = -1;           ///< No live cell comes later in reading order than this one.

        /// By position in reading order, a state above 1, and 0 for any other. Empty if there is none.
        std::vector<std::uint8_t> states;

        friend bool operator==(const Tile& a, const Tile& b) {
            return a.rows == b.rows && a.colours == b.colours && a.states == b.states;
        }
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
    /// Gives a cell that is already there a state from 1 on.
    void setState(Point cell, std::uint8_t state);
    /// Sets a whole tile at once. `colours` is as in Tile.
    void setTile(Point position, const Rows& rows, std::vector<Colour> colours = {});

    bool empty() const { return tiles_.empty(); }
    bool coloured() const { return !empty() && !tiles_.begin()->second.colours.empty(); }
    const Tiles& tiles() const { return tiles_; }
    bool contains(Point cell) const;
    /// Nothing for a dead cell; Colour{} for a live one in a map without colours.
    std::optional<Colour> colourAt(Point cell) const;
    std::optional<Cell> at(Point cell) const;
    /// 0 for a dead cell.
    std::uint8_t stateAt(Point cell) const;
    /// Whether any is above 1.
    bool hasStates() const;
    std::uint64_t population() const;
    /// Empty if there are no cells.
    Rect bounds() const;
    /// Every cell, in reading order.
    std::vector<Point> points() const;

    /// The caller makes sure that the result stays within kWholePlane.
    CellMap moved(Point by) const;
    CellMap cropped(const Rect& area) const;
    /// Each cell with its colour and state, at the position that `to` gives it. No two may meet.
    CellMap mapped(const std::function<Point(Point)>& to) const;
    /// The cells for which `keeps` is true.
    CellMap filtered(const std::function<bool(Point, Cell)>& keeps) const;
    CellMap painted(const std::function<Colour(Point)>& colourOf) const;
    void dropColours();
    /// Removes the cells in states that a rule with so many lacks.
    void dropStatesFrom(int states) { mapStates(statesBelow(states)); }
    /// Gives each cell the state that the map has for its own, and removes it if that is 0. State 1 must stay 1.
    /// Returns whether any changed.
    bool mapStates(const StateMap& map);
    /// Lays cells over these. Both maps must have colours, or neither.
    void overlay(const CellMap& above);

    /// Visits each maximal horizontal run of live cells, in reading order.
    void forEachRun(const std::function<void(Point first, int length)>& visit) const;
    /// Visits each cell in reading order; the colour is Colour{} in a map without colours.
    void forEachCell(const std::function<void(Point, Colour)>& visit) const;
    /// The same with states.
    void forEachState(const std::function<void(Point, Cell)>& visit) const;

    friend bool operator==(const CellMap&, const CellMap&) = default;

private:
    void add(Point position, Cell cell, bool withColour);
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
