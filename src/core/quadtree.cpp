#include "core/quadtree.hpp"

#include <algorithm>
#include <set>

namespace chromalife {
namespace {

/// At about 600 bytes a tile, a CellMap within these takes 10 MB and a few hundredths of a second.
constexpr Population kMostTilesOfSmall = 16'384;
constexpr Population kMostCellsOfSmall = 2'000'000;

}  // namespace

Quadtree::Quadtree() : Quadtree(Builder(1).finish(kLeafLevel + 1, 0)) {}

Quadtree::Quadtree(const CellMap& cells) : Quadtree(Quadtree().with(cells)) {}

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

CellMap Quadtree::cellsIn(const Rect& area) const {
    CellMap cells;
    forEachNode(kLeafLevel, area, [&](WidePoint wideCorner, Index node) {
        const Point corner{static_cast<int>(wideCorner.x), static_cast<int>(wideCorner.y)};
        const Rect part = area.intersected({corner.x, corner.y, kLeafSide, kLeafSide}).moved(-corner);
        const std::uint64_t columns = ((std::uint64_t{1} << part.width) - 1) << part.left;
        const Plane rows = occupied(leaf(node));
        for (int y = part.top; y < part.bottom(); ++y) {
            if ((rows[y] & columns) == 0) continue;
            cells.addBits(corner + Point{0, y}, rows[y] & columns);
            if (highestState() == 1) continue;
            forEachBit(rows[y] & columns, [&](int x) {
                const int state = stateAt(leaf(node), {x, y});
                if (state > 1) cells.setState(corner + Point{x, y}, static_cast<std::uint8_t>(state));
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
