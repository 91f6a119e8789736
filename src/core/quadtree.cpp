#include "core/quadtree.hpp"

#include <algorithm>
#include <set>

namespace chromalife {
namespace {

/// A tile takes 16 kB in colour, so within these even software GL has a picture in under a second.
constexpr Population kMostTilesOfSmall = 4096;
constexpr Population kMostCellsOfSmall = 2'000'000;

Point narrowedPoint(WidePoint point) {
    return {static_cast<int>(point.x), static_cast<int>(point.y)};
}

/// A square of the tree starts a row below a tile, so all but its last row can be added at once.
void addSquare(CellMap& cells, Point corner, const CellMap::Rows& rows) {
    constexpr int kLastRow = CellMap::kTileSide - 1;
    const Point position = CellMap::tileOf(corner);
    if (corner != position * CellMap::kTileSide + Point{0, 1}) {
        for (int y = 0; y < kLastRow; ++y) cells.addBits(corner + Point{0, y}, rows[y]);
    } else {
        const auto tile = cells.tiles().find(position);
        CellMap::Rows merged = tile != cells.tiles().end() ? tile->second.rows : CellMap::Rows{};
        std::copy_n(rows.begin(), kLastRow, merged.begin() + 1);
        cells.setTile(position, merged);
    }
    cells.addBits(corner + Point{0, kLastRow}, rows[kLastRow]);
}

}  // namespace

Quadtree::Quadtree() : Quadtree(Builder(1).finish(kLeafLevel + 1, 0)) {}

Quadtree::Index Quadtree::count(int level) const {
    return static_cast<Index>(level == kLeafLevel ? nodes_->leaves.size() / planes()
                                                  : nodes_->branches[level - kLeafLevel - 1].size());
}

Quadtree::Plane Quadtree::occupied(std::span<const Plane> leaf) {
    Plane cells{};
    for (const Plane& plane : leaf) std::ranges::transform(cells, plane, cells.begin(), std::bit_or());
    return cells;
}

int Quadtree::stateAt(std::span<const Plane> leaf, Point cell) {
    int state = 0;
    for (int plane = 0; plane < std::ssize(leaf); ++plane) state |= (leaf[plane][cell.y] >> cell.x & 1) << plane;
    return state;
}

std::size_t Quadtree::bytes() const {
    std::size_t total = nodes_->leaves.size() * sizeof(Plane);
    for (const std::vector<Children>& branches : nodes_->branches) total += branches.size() * sizeof(Children);
    return total;
}

bool Quadtree::large() const {
    return tiles() > kMostTilesOfSmall || population() > kMostCellsOfSmall || !WideRect(kWholePlane).contains(bounds());
}

/// It gathers a square of the tree at a time, so that a tile is looked up once or twice, and not for each row.
CellMap Quadtree::cellsIn(const Rect& area) const {
    constexpr int kTileSide = CellMap::kTileSide;
    // The quarters of a lower root are squares too, but do not start where tiles do.
    const int squareLevel = std::min<int>(std::countr_zero(unsigned{kTileSide}), level() - 1);
    CellMap cells;
    forEachNode(squareLevel, area, [&](WidePoint squareCorner, Index square) {
        const Point corner = narrowedPoint(squareCorner);
        const Rect part = area.intersected({corner.x, corner.y, kTileSide, kTileSide}).moved(-corner);
        const std::uint64_t columns = ~std::uint64_t{0} >> (kTileSide - part.width) << part.left;
        CellMap::Rows rows{};
        auto gather = [&](WidePoint leafCorner, Index node) {
            const Point from = narrowedPoint(leafCorner) - corner;
            const Plane leafRows = occupied(leaf(node));
            for (int y = 0; y < kLeafSide; ++y) rows[from.y + y] |= std::uint64_t{leafRows[y]} << from.x;
        };
        descend(squareLevel, square, squareCorner, kLeafLevel, area, gather);
        for (int y = 0; y < kTileSide; ++y) rows[y] &= y >= part.top && y < part.bottom() ? columns : 0;
        addSquare(cells, corner, rows);
    });
    if (highestState() <= 1) return cells;
    forEachNode(kLeafLevel, area, [&](WidePoint leafCorner, Index node) {
        const Plane higher = occupied(leaf(node).subspan(1));
        for (int y = 0; y < kLeafSide; ++y) {
            forEachBit(higher[y], [&](int x) {
                const Point cell = narrowedPoint(leafCorner) + Point{x, y};
                if (area.contains(cell)) cells.setState(cell, static_cast<std::uint8_t>(stateAt(leaf(node), {x, y})));
            });
        }
    });
    return cells;
}

/// Level by level, it keeps the pairs of nodes that lie at the same place, each pair once.
bool operator==(const Quadtree& a, const Quadtree& b) {
    using Pairs = std::set<std::pair<Quadtree::Index, Quadtree::Index>>;
    if (a.population() != b.population() || a.bounds() != b.bounds() || a.highestState() != b.highestState())
        return false;
    Pairs pairs{{a.root(), b.root()}};
    for (int level = a.level(); level > Quadtree::kLeafLevel; --level) {
        Pairs below;
        for (const auto& [ofA, ofB] : pairs) {
            for (int quarter = 0; quarter < 4; ++quarter)
                below.emplace(a.children(level, ofA)[quarter], b.children(level, ofB)[quarter]);
        }
        pairs = std::move(below);
    }
    const auto planes = static_cast<std::size_t>(std::min(a.planes(), b.planes()));
    return std::ranges::all_of(pairs, [&](const auto& pair) {
        return std::ranges::equal(a.leaf(pair.first).first(planes), b.leaf(pair.second).first(planes));
    });
}

}  // namespace chromalife
