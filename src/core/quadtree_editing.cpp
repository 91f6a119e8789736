// A tree never changes, so an edit copies its nodes, and adds new ones on the way from each edited leaf to the root.
#include <algorithm>
#include <bit>
#include <unordered_map>

#include "core/quadtree.hpp"

namespace chromalife {
namespace {

using Index = Quadtree::Index;
using Plane = Quadtree::Plane;
constexpr int kLeafLevel = Quadtree::kLeafLevel;
constexpr int kLeafSide = Quadtree::kLeafSide;

/// The cells that are laid over one leaf.
struct LeafEdit {
    WidePoint corner;
    std::vector<Plane> planes;
};

std::vector<LeafEdit> editsOf(const CellMap& cells, int planes) {
    std::vector<LeafEdit> edits;
    std::unordered_map<Point, std::size_t, PointHash> places;
    const auto leafAt = [&](Point corner) -> std::vector<Plane>& {
        const auto [place, isNew] = places.try_emplace(corner, edits.size());
        if (isNew) edits.push_back({corner, std::vector<Plane>(planes)});
        return edits[place->second].planes;
    };
    for (const auto& [position, tile] : cells.tiles()) {
        for (int y = 0; y < CellMap::kTileSide; ++y) {
            const int row = floorMod(y - 1, kLeafSide);  // Leaves start at row 1.
            for (int x = 0; x < CellMap::kTileSide; x += kLeafSide) {
                const auto bits = static_cast<std::uint16_t>(tile.rows[y] >> x);
                if (bits == 0) continue;
                std::vector<Plane>& leaf = leafAt(position * CellMap::kTileSide + Point{x, y - row});
                leaf[0][row] = bits;
                if (tile.dying.empty()) continue;
                leaf[0][row] = 0;
                forEachBit(bits, [&, &dying = tile.dying](int bit) {
                    const int state = std::max<int>(dying[y * CellMap::kTileSide + x + bit], 1);
                    for (int plane = 0; plane < planes; ++plane) leaf[plane][row] |= (state >> plane & 1) << bit;
                });
            }
        }
    }
    return edits;
}

int planesFor(const CellMap& cells) {
    unsigned highest = 1;
    for (const auto& [position, tile] : cells.tiles()) {
        if (!tile.dying.empty()) highest = std::max<unsigned>(highest, std::ranges::max(tile.dying));
    }
    return static_cast<int>(std::bit_width(highest));
}

class TreeEditor {
public:
    /// The builder gets the tree's nodes in order, and so gives them the indices that they have there.
    TreeEditor(const Quadtree& tree, int planes, bool erases)
        : tree_(tree), planes_(planes), erases_(erases), builder_(planes) {
        for (Index node = 1; node < tree.count(kLeafLevel); ++node) builder_.leaf(tree.leaf(node));
        for (int level = kLeafLevel + 1; level <= tree.level(); ++level) {
            for (Index node = 1; node < tree.count(level); ++node) builder_.branch(level, tree.children(level, node));
        }
    }

    Quadtree apply(const CellMap& cells) && {
        constexpr int kLevelOfPlane = 31;
        const int level = std::max(tree_.level(), kLevelOfPlane);
        Quadtree::Children root = tree_.children(tree_.level(), tree_.root());
        // A wider root has each quarter of the narrower one in its inner corner.
        for (int at = tree_.level(); at < level; ++at) {
            for (int quarter = 0; quarter < 4; ++quarter) {
                Quadtree::Children wider{};
                wider[3 - quarter] = root[quarter];
                root[quarter] = builder_.branch(at, wider);
                if (root[quarter] != 0) widened_[keyOf(at, root[quarter])] = wider;
            }
        }
        std::vector<LeafEdit> edits = editsOf(cells, planes_);
        const Index edited = editBranch(level, root, Quadtree::cornerOfRoot(level), edits);
        return std::move(builder_).finish(level, edited);
    }

private:
    static std::uint64_t keyOf(int level, Index node) { return std::uint64_t{node} << 8U | unsigned(level); }

    Quadtree::Children childrenOf(int level, Index node) const {
        if (node == 0) return {};
        const auto found = widened_.find(keyOf(level, node));
        return found != widened_.end() ? found->second : tree_.children(level, node);
    }

    Index editLeaf(Index node, const LeafEdit& edit) {
        const Plane covered = Quadtree::occupied(edit.planes);
        std::vector<Plane> planes(planes_);
        std::ranges::copy(tree_.leaf(node), planes.begin());
        for (int plane = 0; plane < planes_; ++plane) {
            for (int y = 0; y < kLeafSide; ++y)
                planes[plane][y] = (planes[plane][y] & ~covered[y]) | (erases_ ? 0 : edit.planes[plane][y]);
        }
        return builder_.leaf(planes);
    }

    Index editBranch(int level, Quadtree::Children children, WidePoint corner, std::span<LeafEdit> edits) {
        const WidePoint middle = Quadtree::cornerOfChild(corner, level, 3);
        for (int quarter = 0; quarter < 4; ++quarter) {
            const auto others = std::ranges::partition(edits, [&](const LeafEdit& edit) {
                return (edit.corner.x >= middle.x ? 1 : 0) + (edit.corner.y >= middle.y ? 2 : 0) == quarter;
            });
            const std::span<LeafEdit> own(edits.begin(), others.begin());
            edits = edits.subspan(own.size());
            if (own.empty()) continue;
            Index& child = children[quarter];
            child = level - 1 == kLeafLevel ? editLeaf(child, own.front())
                                            : editBranch(level - 1, childrenOf(level - 1, child),
                                                         Quadtree::cornerOfChild(corner, level, quarter), own);
        }
        return builder_.branch(level, children);
    }

    const Quadtree& tree_;
    int planes_;
    bool erases_;
    Quadtree::Builder builder_;
    std::unordered_map<std::uint64_t, Quadtree::Children> widened_;  ///< The nodes that the tree itself lacks.
};

}  // namespace

Quadtree Quadtree::with(const CellMap& cells) const {
    return TreeEditor(*this, std::max(planes(), planesFor(cells)), false).apply(cells);
}

Quadtree Quadtree::without(const CellMap& cells) const {
    return TreeEditor(*this, std::max(planes(), planesFor(cells)), true).apply(cells);
}

Quadtree Quadtree::withStatesBelow(int states) const {
    if (highestState() < states) return *this;
    Builder builder(planes());
    std::vector<Index> below(count(kLeafLevel));
    for (Index node = 1; node < below.size(); ++node) {
        std::vector<Plane> kept(leaf(node).begin(), leaf(node).end());
        forEachCellOf(Rect{0, 0, kLeafSide, kLeafSide}, [&](Point cell) {
            if (stateAt(kept, cell) < states) return;
            for (Plane& plane : kept) plane[cell.y] &= ~(1U << cell.x);
        });
        below[node] = builder.leaf(kept);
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
