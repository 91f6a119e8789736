#include "hashlife/stepping/transfer.hpp"

#include <bit>
#include <vector>

namespace chromalife::hashlife {
namespace {

using Index = Quadtree::Index;

/// Numbers Ids from 1 in the order in which they are first met. 0 stays 0.
class Numbering {
public:
    explicit Numbering(std::size_t most) : slots_(std::bit_ceil(most + most / 4 + 1)) {}

    Index numberOf(Id id) {
        if (id == 0) return 0;
        for (std::size_t at = id * 0x9e3779b97f4a7c15ULL >> 32U;; ++at) {
            Slot& slot = slots_[at & (slots_.size() - 1)];
            if (slot.id == 0) {
                ids_.push_back(id);
                slot = {id, static_cast<Index>(ids_.size())};
            }
            if (slot.id == id) return slot.number;
        }
    }
    std::vector<Id> ids() && { return std::move(ids_); }

private:
    struct Slot {
        Id id = 0;
        Index number = 0;
    };

    std::vector<Slot> slots_;
    std::vector<Id> ids_;
};

}  // namespace

std::optional<Root> importTree(const Quadtree& tree, NodeStore& store, NodeStore::Runs& runs,
                               const std::atomic<bool>& interrupted) {
    std::vector<Id> below;
    for (int level = kLeafLevel; level <= tree.level(); ++level) {
        std::vector<Id> ids(tree.count(level));
        for (Index node = 1; node < ids.size(); ++node) {
            if (level == kLeafLevel) {
                LeafBuffer leaf{};
                std::copy_n(tree.leaf(node).begin(), std::min(tree.planes(), store.planes()), leaf.begin());
                ids[node] = store.internLeaf(leaf.data(), runs);
            } else {
                Quarters quarters = tree.children(level, node);
                for (Id& quarter : quarters) quarter = below[quarter];
                ids[node] = store.internBranch(quarters, Kind(level), runs);
            }
            if (ids[node] == kNoId || interrupted.load(std::memory_order_relaxed)) return std::nullopt;
        }
        below = std::move(ids);
    }
    return Root{below[tree.root()], tree.level()};
}

/// Level by level from the root. A builder numbers the nodes of a level in the order in which it is given them, so a
/// branch can name its quarters before they are built.
std::optional<Quadtree> exportTree(Root root, const NodeStore& store, const std::atomic<bool>& interrupted) {
    if (root.branch == 0) return Quadtree();
    Quadtree::Builder builder(store.planes());
    std::vector<Id> ids{root.branch};
    for (int level = root.level; level > kLeafLevel; --level) {
        Numbering below(4 * ids.size());
        for (const Id id : ids) {
            Quadtree::Children children = store.branch(id).quarters;
            for (Index& child : children) child = below.numberOf(child);
            builder.branch(level, children);
            if (interrupted.load(std::memory_order_relaxed)) return std::nullopt;
        }
        ids = std::move(below).ids();
    }
    for (const Id id : ids) builder.leaf({store.leaf(id), static_cast<std::size_t>(store.planes())});
    return std::move(builder).finish(root.level, 1);
}

}  // namespace chromalife::hashlife
