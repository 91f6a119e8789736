// There are up to 26^9 blocks, too many to visit. But once some neighbours have been read, all that matters of them is
// the signals that they gave, and what the base rule has still to ask, which is a branch of its own two-state tree.
// So the part of the tree below is built once for each such pair, and there are few.
#include "core/rules/marks/fold.hpp"

#include <unordered_map>
#include <vector>

namespace chromalife::marks {
namespace {

using Branch = RuleTree::Branch;

unsigned bitOfCell(int cell) {
    return BlockRule::bitOf({cell % 3 - 1, cell / 3 - 1});
}

/// The places in a StateBlock that matter to a rule, in the order in which they are asked for.
std::vector<int> askingOrder(const BlockRule& base) {
    std::vector<int> cells{kMiddleOfBlock};
    // Going round the ring tends to make the smallest trees of non-totalistic rules.
    for (const int cell : {0, 1, 2, 5, 8, 7, 6, 3}) {
        if ((base.mask() & bitOfCell(cell)) != 0) cells.push_back(cell);
    }
    return cells;
}

/// `block` has the live ones among the cells that come before `cells`.
Branch twoStateBranch(RuleTreeBuilder& builder, const BlockRule& base, std::span<const int> cells, unsigned block) {
    if (cells.empty()) return base.table[block] ? 1 : 0;
    const std::array branches{twoStateBranch(builder, base, cells.subspan(1), block),
                              twoStateBranch(builder, base, cells.subspan(1), block | bitOfCell(cells.front()))};
    return builder.node(cells.front(), branches);
}

RuleTree twoStateTree(const BlockRule& base, std::span<const int> cells) {
    RuleTreeBuilder builder(2);
    const Branch root = twoStateBranch(builder, base, cells, 0);
    return std::move(builder).finish(root);
}

/// Builds the part of the tree for one state of the middle cell.
class Folder {
public:
    Folder(RuleTreeBuilder& builder, const RuleTree& base, int states, Watch watch)
        : builder_(builder), base_(base), watch_(std::move(watch)) {
        for (int state = 0; state < states; ++state) sights_.push_back(watch_.see(state));
    }

    Branch branchFor(int middle, std::span<const int> neighbours) {
        return fold(neighbours, follow(base_.root, kMiddleOfBlock, sights_[middle].live), 0);
    }

private:
    Branch follow(Branch inBase, int cell, bool live) const {
        const bool asked = RuleTree::isNode(inBase) && RuleTree::cellOf(inBase) == cell;
        return asked ? base_.branchesOf(inBase)[live ? 1 : 0] : inBase;
    }

    Branch fold(std::span<const int> unread, Branch inBase, Signals signals) {
        if (unread.empty()) return static_cast<Branch>(watch_.outcome(inBase == 1, signals));
        auto& known = known_[unread.size()];
        const std::uint64_t key = std::uint64_t{inBase} << 32U | signals;
        if (const auto found = known.find(key); found != known.end()) return found->second;

        std::vector<Branch> branches;
        branches.reserve(sights_.size());
        for (const Watch::Sight sight : sights_) {
            branches.push_back(
                fold(unread.subspan(1), follow(inBase, unread.front(), sight.live), signals | sight.signals));
        }
        return known[key] = builder_.node(unread.front(), branches);
    }

    RuleTreeBuilder& builder_;
    const RuleTree& base_;
    Watch watch_;
    std::vector<Watch::Sight> sights_;
    /// By the number of neighbours that are still unread.
    std::array<std::unordered_map<std::uint64_t, Branch>, std::tuple_size_v<StateBlock>> known_;
};

}  // namespace

RuleTree foldTree(const BlockRule& base, int states, WatchOf watchOf) {
    const std::vector<int> cells = askingOrder(base);
    const RuleTree baseTree = twoStateTree(base, cells);
    RuleTreeBuilder builder(states);
    std::vector<Branch> branches(states);
    for (int middle = 0; middle < states; ++middle) {
        branches[middle] =
            Folder(builder, baseTree, states, watchOf(middle)).branchFor(middle, std::span(cells).subspan(1));
    }
    const Branch root = builder.node(kMiddleOfBlock, branches);
    return std::move(builder).finish(root);
}

}  // namespace chromalife::marks
