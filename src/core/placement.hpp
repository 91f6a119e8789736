#pragma once

#include <optional>
#include <string>

#include "core/cell_map.hpp"
#include "core/grid.hpp"

namespace chromalife {

struct Placement {
    CellMap cells;
    /// Set if cells fell outside the grid: how many.
    std::optional<std::string> warning;
    std::string advice;  ///< The flags that would keep them.
};

/// Puts cells on a grid as Golly does, then moves them by `shift`. `box` is as in Pattern.
/// Throws InputError if the shift takes them off the plane.
Placement place(CellMap cells, std::optional<Size> box, const Grid& grid, Point shift = {});

}  // namespace chromalife
