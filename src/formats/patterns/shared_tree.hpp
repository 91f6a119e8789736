#pragma once

#include "core/cell_map.hpp"
#include "core/quadtree.hpp"

namespace chromalife::formats {

/// Equals Quadtree(cells), but stores equal nodes once from the start, so that millions of tiles which repeat
/// themselves cost next to no memory.
Quadtree sharedTreeOf(const CellMap& cells);

}  // namespace chromalife::formats
