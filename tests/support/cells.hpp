// Cells written as pictures, and printed readably when an expectation fails.
#pragma once

#include <initializer_list>
#include <ostream>
#include <string_view>

#include "core/engine.hpp"
#include "core/text.hpp"

namespace chromalife {

template <typename Int>
void PrintTo(BasicPoint<Int> point, std::ostream* out) {
    *out << '(' << point.x << ", " << point.y << ')';
}

template <typename Int>
void PrintTo(const BasicRect<Int>& rect, std::ostream* out) {
    *out << '[' << rect.left << ", " << rect.top << ", " << rect.width << ", " << rect.height << ']';
}

inline void PrintTo(Colour colour, std::ostream* out) {
    *out << "hue " << colour.hue << " tone " << int{colour.tone} << " chroma " << int{colour.chroma};
}

inline void PrintTo(const CellMap& cells, std::ostream* out) {
    *out << cells.population() << " cells in ";
    PrintTo(cells.bounds(), out);
}

inline void PrintTo(const Quadtree& tree, std::ostream* out) {
    *out << withCommas(tree.population()) << " cells in ";
    PrintTo(tree.bounds(), out);
}

}  // namespace chromalife

namespace chromalife::testing {

/// 'O' is alive.
inline CellMap drawn(std::initializer_list<std::string_view> rows, Point corner = {}) {
    CellMap cells;
    for (const std::string_view row : rows) {
        for (std::size_t x = 0; x < row.size(); ++x) {
            if (row[x] == 'O') cells.add(corner + Point{static_cast<int>(x), 0});
        }
        ++corner.y;
    }
    return cells;
}

/// Travels one cell right and one down in four generations.
inline CellMap glider(Point corner = {}) {
    return drawn({".O.", "..O", "OOO"}, corner);
}

inline CellMap acorn() {
    return drawn({".O.....", "...O...", "OO..OOO"});
}

}  // namespace chromalife::testing
