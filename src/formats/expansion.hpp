// Turning a tree into cells, which is possible only within the limits on a pattern.
#pragma once

#include "core/cell_map.hpp"
#include "core/quadtree.hpp"

namespace chromalife::formats {

/// Whether its cells are within the limits on population, tiles and extent. It makes no cell to find out.
bool expandable(const Quadtree& tree);
/// Throws InputError unless expandable(). The message is a clause for the caller's own sentence, such as "it has
/// 1,000,000,000,000 cells, and the limit is 500,000,000".
void checkExpandable(const Quadtree& tree);
/// Throws as checkExpandable does.
CellMap expanded(const Quadtree& tree);

/// Puts cells in place of a Pattern's or a Scene's tree, unless that is large().
template <typename Content>
void expandSmallTree(Content& content) {
    if (!content.tree || content.tree->large()) return;
    content.cells = content.tree->cellsIn(kWholePlane);
    content.tree.reset();
}

}  // namespace chromalife::formats
