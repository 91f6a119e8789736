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

/// Gives a Pattern or a Scene the tree if that is large(), and otherwise its cells.
template <typename Content>
void holdTree(Content& content, const Quadtree& tree) {
    if (tree.large()) {
        content.tree = tree;
    } else {
        content.cells = tree.cellsIn(kWholePlane);
    }
}

}  // namespace chromalife::formats
