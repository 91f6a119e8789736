#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/cell_map.hpp"

namespace chromalife::hashlife {

/// The halves of Checksums::cells and of Checksums::colours.
using Sums = std::array<std::uint32_t, 4>;

/// The cells of a square of up to 256x256, laid out for SIMD.
class CellList {
public:
    void clear() {
        cells_.clear();
        colours_.clear();
    }
    /// `offset` is from the square's corner.
    void add(Point offset, Cell cell) {
        cells_.push_back(static_cast<std::uint32_t>(offset.x | offset.y << 8 | cell.state << 16));
        colours_.push_back(cell.colour.packed());
    }
    /// Adds their terms, with the square's corner at `corner`.
    void addTo(Sums& sums, Point corner) const;

private:
    std::vector<std::uint32_t> cells_;  ///< A byte each of x, y and state, from the low end.
    std::vector<std::uint32_t> colours_;
};

}  // namespace chromalife::hashlife
