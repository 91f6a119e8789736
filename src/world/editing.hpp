// The cells that the editing commands touch.
#pragma once

#include <optional>
#include <vector>

#include "core/hash.hpp"
#include "world/world.hpp"

namespace chromalife {

/// Larger areas are refused: their cells pass through main memory, and would hold the window up for seconds.
inline constexpr std::int64_t kLargestEditedArea = std::int64_t{1} << 24U;

struct Brush {
    static constexpr Range kSizes{1, 64};

    int size = 1;                  ///< The width of a disc, in cells.
    std::optional<Colour> colour;  ///< Unset for a random one each time.
    int state = 1;

    int stateUnder(const Rule& rule) const { return state < rule.states ? state : 1; }
    friend bool operator==(const Brush&, const Brush&) = default;
};

/// The square that a brush of this size fits in, when it is on `cell`.
constexpr Rect brushSquare(Point cell, int size) {
    return Rect::centred({size, size}).moved(cell);
}

/// The rows of cells that a brush covers when it is on (0, 0): a disc, as the screen shows it.
std::vector<Rect> brushRows(int size, bool hexagonal);

/// All that a brush covers on a straight way between two cells. Throws InputError if that is very long.
CellMap strokeCells(Point from, Point to, int size, bool hexagonal);

/// The world's cells in an area. Throws InputError if there is too much of it.
CellMap cellsIn(const World& world, const Rect& area, Detail detail);

/// Those of the world that lie within a few cells of these, but not under them. Throws as cellsIn() does.
CellMap cellsAround(const World& world, const CellMap& cells);

/// A soup, each cell in `colour` or else in a random one. Throws InputError if the area is too large.
CellMap randomCells(const Rect& area, double density, HashKey key, std::optional<Colour> colour, const Rule& rule = {});

/// About what the cells take in memory.
std::size_t bytesOf(const CellMap& cells);

}  // namespace chromalife
