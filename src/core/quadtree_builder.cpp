#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

#include "core/quadtree.hpp"

namespace chromalife {
namespace {

using Index = Quadtree::Index;
using Plane = Quadtree::Plane;

/// What a node holds. Its first and last cells are counted from its corner.
struct Totals {
    static constexpr std::int64_t kNone = std::numeric_limits<std::int64_t>::max();

    Population population = 0;
    Population tiles = 0;
    WidePoint first{kNone, kNone};
    WidePoint last{-1, -1};

    void include(WidePoint from, WidePoint to) {
        first = {std::min(first.x, from.x), std::min(first.y, from.y)};
        last = {std::max(last.x, to.x), std::max(last.y, to.y)};
    }
};

Totals totalsOf(const Plane& cells) {
    unsigned columns = 0;
    unsigned rows = 0;
    for (int y = 0; y < Quadtree::kLeafSide; ++y) {
        columns |= cells[y];
        rows |= (cells[y] != 0 ? 1U : 0U) << y;
    }
    int population = 0;
    for (const auto word : std::bit_cast<std::array<std::uint64_t, 4>>(cells)) population += std::popcount(word);
    const auto highest = [](unsigned bits) { return static_cast<int>(std::bit_width(bits)) - 1; };
    return {static_cast<Population>(population),
            1,
            {std::countr_zero(columns), std::countr_zero(rows)},
            {highest(columns), highest(rows)}};
}

/// From the highest bit down, it keeps to the cells that have each bit, if any has.
int highestStateOf(std::span<const Plane> leaf, Plane candidates) {
    int state = 0;
    for (auto plane = std::ssize(leaf) - 1; plane >= 0; --plane) {
        Plane having;
        std::ranges::transform(candidates, leaf[plane], having.begin(), std::bit_and());
        if (having == Plane{}) continue;
        candidates = having;
        state |= 1 << plane;
    }
    return state;
}

}  // namespace

Quadtree::Builder::Builder(int planes) : nodes_{planes, std::vector<Plane>(planes)} {}

Index Quadtree::Builder::leaf(std::span<const Plane> planes) {
    if (occupied(planes) == Plane{}) return 0;
    const std::size_t start = nodes_.leaves.size();
    nodes_.leaves.resize(start + nodes_.planes);
    std::ranges::copy(planes, &nodes_.leaves[start]);
    return static_cast<Index>(start / nodes_.planes);
}

Index Quadtree::Builder::branch(int level, const Children& children) {
    if (children == Children{}) return 0;
    const auto levels = static_cast<std::size_t>(level - kLeafLevel);
    if (nodes_.branches.size() < levels) nodes_.branches.resize(levels, {Children{}});
    nodes_.branches[levels - 1].push_back(children);
    return static_cast<Index>(nodes_.branches[levels - 1].size() - 1);
}

Quadtree Quadtree::Builder::finish(int level, Index root) && {
    if (root == 0) level = kLeafLevel + 1;
    trimMargins(level, root);
    if (level > kHighestLevel) throw BeyondWidePlane();
    nodes_.branches.resize(level - kLeafLevel, {Children{}});
    nodes_.root = root;
    dropUnused();
    measure();
    return Quadtree(std::make_shared<const Nodes>(std::move(nodes_)));
}

/// A margin is all but the middle four grandchildren.
void Quadtree::Builder::trimMargins(int& level, Index& root) {
    for (; level > kLeafLevel + 1; --level) {
        Children middle{};
        for (int quarter = 0; quarter < 4; ++quarter) {
            const Index child = nodes_.branches[level - kLeafLevel - 1][root][quarter];
            Children others = nodes_.branches[level - kLeafLevel - 2][child];
            std::swap(middle[quarter], others[3 - quarter]);
            if (others != Children{}) return;
        }
        root = branch(level - 1, middle);
    }
}

/// From the root down, each level is copied in the order in which the one above first names its nodes.
void Quadtree::Builder::dropUnused() {
    std::vector<Index> kept{0};
    if (nodes_.root != 0) kept.push_back(std::exchange(nodes_.root, 1));
    for (auto level = std::ssize(nodes_.branches) - 1; level >= 0; --level) {
        std::vector<Index> newIndex(level > 0 ? nodes_.branches[level - 1].size()
                                              : nodes_.leaves.size() / nodes_.planes);
        std::vector<Index> keptBelow{0};
        std::vector<Children> branches;
        branches.reserve(kept.size());
        for (const Index node : kept) {
            for (Index& child : branches.emplace_back(nodes_.branches[level][node])) {
                if (child != 0 && newIndex[child] == 0) {
                    newIndex[child] = static_cast<Index>(keptBelow.size());
                    keptBelow.push_back(child);
                }
                child = newIndex[child];
            }
        }
        nodes_.branches[level] = std::move(branches);
        kept = std::move(keptBelow);
    }
    std::vector<Plane> leaves;
    leaves.reserve(kept.size() * nodes_.planes);
    for (const std::size_t node : kept)
        std::copy_n(&nodes_.leaves[node * nodes_.planes], nodes_.planes, std::back_inserter(leaves));
    nodes_.leaves = std::move(leaves);
}

void Quadtree::Builder::measure() {
    if (nodes_.root == 0) return;
    std::vector<Totals> below(nodes_.leaves.size() / nodes_.planes);
    for (std::size_t node = 1; node < below.size(); ++node) {
        const auto planes = std::span<const Plane>(nodes_.leaves).subspan(node * nodes_.planes, nodes_.planes);
        const Plane cells = occupied(planes);
        below[node] = totalsOf(cells);
        nodes_.highestState = std::max(nodes_.highestState, highestStateOf(planes, cells));
    }
    int level = kLeafLevel;
    for (const std::vector<Children>& branches : nodes_.branches) {
        ++level;
        std::vector<Totals> totals(branches.size());
        for (std::size_t node = 1; node < branches.size(); ++node) {
            for (int quarter = 0; quarter < 4; ++quarter) {
                if (branches[node][quarter] == 0) continue;
                const Totals& part = below[branches[node][quarter]];
                const WidePoint offset = cornerOfChild({}, level, quarter);
                totals[node].population += part.population;
                totals[node].tiles = level <= CellMap::kTileLevel ? 1 : totals[node].tiles + part.tiles;
                totals[node].include(offset + part.first, offset + part.last);
            }
        }
        below = std::move(totals);
    }
    const Totals& all = below[nodes_.root];
    const WidePoint first = cornerOfRoot(level) + all.first;
    const WidePoint last = cornerOfRoot(level) + all.last;
    if (!kWidePlane.contains(first) || !kWidePlane.contains(last)) throw BeyondWidePlane();
    nodes_.population = all.population;
    nodes_.tiles = all.tiles;
    nodes_.bounds = WideRect::fromEdges(first.x, first.y, last.x + 1, last.y + 1);
}

}  // namespace chromalife
