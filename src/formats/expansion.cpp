#include "formats/expansion.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <optional>
#include <string>
#include <vector>

#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/limits.hpp"

namespace chromalife::formats {
namespace {

using Index = Quadtree::Index;

/// Counts the tiles that a CellMap of a tree would have. A square of the tree starts a row below a tile, so its last
/// row lies in the next tile down, which the rest of the square below it may occupy too.
class TileCounter {
public:
    /// The root is above kSquareLevel. Counting costs at most what the tree's squares number.
    static std::uint64_t count(const Quadtree& tree) { return TileCounter(tree).tilesOf(tree.level(), tree.root()); }

private:
    static constexpr int kSquareLevel = std::countr_zero(unsigned{CellMap::kTileSide});

    /// Bit y is set if row y of the node has a cell.
    using RowMask = std::uint64_t;
    static constexpr RowMask kLastRow = RowMask{1} << (CellMap::kTileSide - 1U);

    explicit TileCounter(const Quadtree& tree) : tree_(tree), rows_(tree.count(Quadtree::kLeafLevel)) {
        for (Index node = 1; node < rows_.size(); ++node) {
            const Quadtree::Plane cells = Quadtree::occupied(tree.leaf(node));
            for (unsigned y = 0; y < cells.size(); ++y) rows_[node] |= RowMask{cells[y] != 0} << y;
        }
        for (int level = Quadtree::kLeafLevel + 1; level <= kSquareLevel; ++level) {
            std::vector<RowMask> above(tree.count(level));
            for (Index node = 1; node < above.size(); ++node) {
                const auto [nw, ne, sw, se] = tree.children(level, node);
                above[node] = rows_[nw] | rows_[ne] | (rows_[sw] | rows_[se]) << (1U << (level - 1U));
            }
            rows_ = std::move(above);
        }
    }

    bool fillsOwnTile(Index square) const { return (rows_[square] & ~kLastRow) != 0; }
    bool spills(Index square) const { return (rows_[square] & kLastRow) != 0; }

    std::uint64_t tilesOf(int level, Index node) const {
        if (node == 0) return 0;
        if (level == kSquareLevel) return (fillsOwnTile(node) ? 1 : 0) + (spills(node) ? 1 : 0);
        const auto [nw, ne, sw, se] = tree_.children(level--, node);
        return tilesOf(level, nw) + tilesOf(level, ne) + tilesOf(level, sw) + tilesOf(level, se) -
               tilesShared(level, nw, sw) - tilesShared(level, ne, se);
    }

    std::uint64_t tilesShared(int level, Index upper, Index lower) const {
        if (upper == 0 || lower == 0) return 0;
        if (level == kSquareLevel) return spills(upper) && fillsOwnTile(lower) ? 1 : 0;
        const Quadtree::Children& above = tree_.children(level, upper);
        const Quadtree::Children& below = tree_.children(level, lower);
        return tilesShared(level - 1, above[2], below[0]) + tilesShared(level - 1, above[3], below[1]);
    }

    const Quadtree& tree_;
    std::vector<RowMask> rows_;  ///< Of each square.
};

/// Exact where it matters: the tiles number from half to twice the tree's squares.
Population tilesToCompare(const Quadtree& tree, Population limit) {
    return 2 * tree.tiles() <= limit || tree.tiles() > 2 * limit ? tree.tiles() : TileCounter::count(tree);
}

std::optional<std::string> objectionTo(const Quadtree& tree) {
    const bool hasStates = tree.highestState() > 1;
    const std::string_view limitIs = hasStates ? "with more than two states the limit is" : "the limit is";
    const Population mostCells = hasStates ? kMaxPopulationWithStates : kMaxPopulation;
    if (tree.population() > mostCells) {
        return fmt::format("it has {} cells, and {} {}", withCommas(tree.population()), limitIs, withCommas(mostCells));
    }
    if (const WideRect& bounds = tree.bounds(); !WideRect(kWholePlane).contains(bounds)) {
        const std::int64_t reach = std::max({-bounds.left, -bounds.top, bounds.right(), bounds.bottom()});
        return fmt::format("it reaches {} cells from the origin, and the limit is {}", withCommas(reach),
                           withCommas(kPlaneReach));
    }
    const Population mostTiles = hasStates ? kMaxTilesWithStates : kMaxTiles;
    if (const Population tiles = tilesToCompare(tree, mostTiles); tiles > mostTiles) {
        return fmt::format("it occupies {} tiles of {}x{} cells, and {} {}", withCommas(tiles), CellMap::kTileSide,
                           CellMap::kTileSide, limitIs, withCommas(mostTiles));
    }
    return std::nullopt;
}

}  // namespace

bool expandable(const Quadtree& tree) {
    return !objectionTo(tree);
}

void checkExpandable(const Quadtree& tree) {
    if (const auto objection = objectionTo(tree)) throw InputError(*objection);
}

CellMap expanded(const Quadtree& tree) {
    checkExpandable(tree);
    return tree.cellsIn(kWholePlane);
}

}  // namespace chromalife::formats
