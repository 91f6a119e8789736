// Equal nodes are stored once from the start, so that millions of tiles which repeat themselves cost next to no memory.
#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "core/numbering.hpp"
#include "core/quadtree.hpp"

namespace chromalife {
namespace {

using Index = Quadtree::Index;

/// A root of this level covers kWholePlane.
constexpr int kRootLevel = 31;

int planesOf(const CellMap& cells) {
    unsigned bits = 1;
    for (const auto& [position, tile] : cells.tiles()) {
        for (const unsigned state : tile.states) bits |= state;
    }
    return static_cast<int>(std::bit_width(bits));
}

/// A square of the tree starts a row below a tile, and so ends with the first row of the next tile down.
class SharingBuilder {
public:
    explicit SharingBuilder(const CellMap& cells)
        : tiles_(cells.tiles()), square_(planesOf(cells)), leaf_(square_.size()), builder_(planesOf(cells)) {}

    Quadtree build() && {
        std::vector<Point> squares;
        for (const auto& [position, tile] : tiles_) {
            squares.push_back(position);
            if (tile.rows.front() != 0) squares.push_back(position - Point{0, 1});
        }
        const Index root = nodeOver(squares, Point{-1, -1} * (1 << (kRootLevel - 1 - CellMap::kTileLevel)), kRootLevel);
        return std::move(builder_).finish(kRootLevel, root);
    }

private:
    /// Positions are in tiles here. A square may be listed twice.
    Index nodeOver(std::span<Point> squares, Point corner, int level) {
        if (squares.empty()) return 0;
        if (level == CellMap::kTileLevel) {
            std::ranges::fill(square_, CellMap::Rows{});
            copyRows(corner, 1, CellMap::kTileSide);
            copyRows(corner + Point{0, 1}, 0, 1);
            return partOfSquare({}, level);
        }
        const int half = 1 << (level - 1 - CellMap::kTileLevel);
        Quadtree::Children children{};
        for (int i = 0; i < 4; ++i) {
            const Rect quarter = Rect{0, 0, half, half}.moved(corner + Point{i % 2, i / 2} * half);
            const auto others =
                std::partition(squares.begin(), squares.end(), [&](Point square) { return quarter.contains(square); });
            children[i] = nodeOver({squares.begin(), others}, quarter.corner(), level - 1);
            squares = {others, squares.end()};
        }
        return branch(level, children);
    }

    void copyRows(Point position, int first, int end) {
        const auto found = tiles_.find(position);
        if (found == tiles_.end()) return;
        const CellMap::Tile& tile = found->second;
        for (int y = first; y < end; ++y) {
            const int row = floorMod(y - 1, CellMap::kTileSide);
            if (tile.states.empty()) {
                square_.front()[row] = tile.rows[y];
                continue;
            }
            forEachBit(tile.rows[y], [&](int x) {
                forEachBit(std::max<int>(tile.states[y * CellMap::kTileSide + x], 1),
                           [&](int plane) { square_[plane][row] |= std::uint64_t{1} << x; });
            });
        }
    }

    Index partOfSquare(Point corner, int level) {
        if (level == Quadtree::kLeafLevel) return leafAt(corner);
        Quadtree::Children children{};
        for (int i = 0; i < 4; ++i)
            children[i] = partOfSquare(corner + Point{i % 2, i / 2} * (1 << (level - 1)), level - 1);
        return branch(level, children);
    }

    Index leafAt(Point corner) {
        for (std::size_t plane = 0; plane < leaf_.size(); ++plane) {
            for (int y = 0; y < Quadtree::kLeafSide; ++y)
                leaf_[plane][y] = static_cast<std::uint16_t>(square_[plane][corner.y + y] >> corner.x);
        }
        if (Quadtree::occupied(leaf_) == Quadtree::Plane{}) return 0;
        const auto [number, isNew] = numbers_[Quadtree::kLeafLevel].add(std::span(leaf_));
        return isNew ? builder_.leaf(leaf_) : number;
    }

    Index branch(int level, const Quadtree::Children& children) {
        if (children == Quadtree::Children{}) return 0;
        const auto [number, isNew] = numbers_[level].add(std::span(children));
        return isNew ? builder_.branch(level, children) : number;
    }

    const CellMap::Tiles& tiles_;
    std::vector<CellMap::Rows> square_;  ///< The one in hand, with a bit of each state in each, as in a leaf.
    std::vector<Quadtree::Plane> leaf_;
    Quadtree::Builder builder_;
    /// By level. They agree with the builder's, since both count the nodes that are not empty, as they come.
    std::array<Numbering, kRootLevel + 1> numbers_;
};

}  // namespace

Quadtree::Quadtree(const CellMap& cells) : Quadtree(SharingBuilder(cells).build()) {}

}  // namespace chromalife
