// A tree never changes, so an edit makes another: a copy of its nodes, with new ones wherever the edit has cells.
#include <algorithm>

#include "core/quadtree.hpp"

namespace chromalife {
namespace {

using Index = Quadtree::Index;
using Children = Quadtree::Children;
using Plane = Quadtree::Plane;
constexpr int kLeafLevel = Quadtree::kLeafLevel;

/// One quarter of a root, or a node within it. Above the root's own level it is that quarter in an empty margin.
struct Square {
    const Quadtree& tree;
    int quarter;  ///< Of the root.
    int level;
    Index node;

    static Square ofRoot(const Quadtree& tree, int quarter, int level) {
        return {tree, quarter, level, tree.children(tree.level(), tree.root())[quarter]};
    }
    bool padded() const { return level >= tree.level(); }
    Square child(int which) const {
        const Index inCorner = which == 3 - quarter ? node : 0;
        return {tree, quarter, level - 1, padded() ? inCorner : tree.children(level, node)[which]};
    }
};

class Overlay {
public:
    /// The builder gets the lower tree's nodes in order, and so gives them the indices that they have there.
    Overlay(const Quadtree& below, const Quadtree& above, bool erases)
        : below_(below),
          above_(above),
          erases_(erases),
          planes_(std::max(below.planes(), above.planes())),
          builder_(planes_) {
        for (Index node = 1; node < below.count(kLeafLevel); ++node) builder_.leaf(below.leaf(node));
        for (int level = kLeafLevel + 1; level <= below.level(); ++level) {
            for (Index node = 1; node < below.count(level); ++node) builder_.branch(level, below.children(level, node));
        }
    }

    Quadtree build() && {
        const int level = std::max(below_.level(), above_.level());
        Children children{};
        for (int quarter = 0; quarter < 4; ++quarter)
            children[quarter] =
                merge(Square::ofRoot(below_, quarter, level - 1), Square::ofRoot(above_, quarter, level - 1));
        const Index root = builder_.branch(level, children);
        return std::move(builder_).finish(level, root);
    }

private:
    Index merge(const Square& below, const Square& above) {
        if (above.node == 0 && (below.node == 0 || !below.padded())) return below.node;
        if (below.level == kLeafLevel) return mergeLeaves(below.node, above.node);
        Children children{};
        for (int which = 0; which < 4; ++which) children[which] = merge(below.child(which), above.child(which));
        return builder_.branch(below.level, children);
    }

    Index mergeLeaves(Index below, Index above) {
        const Plane covered = Quadtree::occupied(above_.leaf(above));
        std::vector<Plane> planes(planes_);
        std::ranges::copy(below_.leaf(below), planes.begin());
        for (int plane = 0; plane < planes_; ++plane) {
            const Plane added = erases_ || plane >= above_.planes() ? Plane{} : above_.leaf(above)[plane];
            for (int y = 0; y < Quadtree::kLeafSide; ++y)
                planes[plane][y] = (planes[plane][y] & ~covered[y]) | added[y];
        }
        return builder_.leaf(planes);
    }

    const Quadtree& below_;
    const Quadtree& above_;
    bool erases_;
    int planes_;
    Quadtree::Builder builder_;
};

}  // namespace

Quadtree Quadtree::with(const CellMap& cells) const {
    return Overlay(*this, Quadtree(cells), false).build();
}

Quadtree Quadtree::without(const CellMap& cells) const {
    return Overlay(*this, Quadtree(cells), true).build();
}

Quadtree Quadtree::withStates(const StateMap& map) const {
    if (std::equal(map.begin(), map.begin() + highestState() + 1, statesBelow(highestState() + 1).begin()))
        return *this;
    Builder builder(planes());
    std::vector<Index> below(count(kLeafLevel));
    for (Index node = 1; node < below.size(); ++node) {
        std::vector<Plane> mapped(planes());
        const Plane rows = occupied(leaf(node));
        for (int y = 0; y < kLeafSide; ++y) {
            forEachBit(rows[y], [&](int x) {
                forEachBit(map[stateAt(leaf(node), {x, y})], [&](int plane) { mapped[plane][y] |= 1U << x; });
            });
        }
        below[node] = builder.leaf(mapped);
    }
    for (int at = kLeafLevel + 1; at <= level(); ++at) {
        std::vector<Index> branches(count(at));
        for (Index node = 1; node < branches.size(); ++node) {
            Children kept = children(at, node);
            for (Index& child : kept) child = below[child];
            branches[node] = builder.branch(at, kept);
        }
        below = std::move(branches);
    }
    return std::move(builder).finish(level(), below[root()]);
}

}  // namespace chromalife
