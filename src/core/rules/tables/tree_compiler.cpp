#include "core/rules/tables/tree_compiler.hpp"

#include <algorithm>

namespace chromalife::tables {
namespace {

using Branch = RuleTree::Branch;

/// A tree of this many branches stays in a processor's second cache, so up to here shorter paths are worth more nodes.
constexpr std::size_t kSmallTree = std::size_t{1} << 16U;
/// Moving the middle to the front reads the written tree once for each state.
constexpr std::size_t kMostBranchesToRead = std::size_t{1} << 23U;

/// Copies the nodes that the root leads to.
class TreeCopier {
public:
    explicit TreeCopier(const WrittenTree& written) : written_(written), builder_(written.states) {}

    RuleTree asWritten() && {
        const Branch root = copyAll(std::nullopt);
        return std::move(builder_).finish(root);
    }

    /// Nothing if that takes over `mostBranches`.
    std::optional<RuleTree> middleFirst(std::size_t mostBranches) && {
        std::vector<Branch> branches;
        for (int middle = 0; middle < written_.states; ++middle) {
            const Branch top = branches.emplace_back(copyAll(middle));
            if (RuleTree::isNode(top) && RuleTree::offsetOf(top) > mostBranches) return std::nullopt;
        }
        const Branch root = builder_.node(kMiddleOfBlock, branches);
        return std::move(builder_).finish(root);
    }

private:
    Branch copyAll(std::optional<int> middle) {
        middle_ = middle;
        copies_.assign(written_.root() + 1, std::nullopt);
        return copy(written_.root(), written_.cells);
    }

    /// `cells` are those that the node and its descendants ask for.
    Branch copy(std::uint32_t node, std::span<const int> cells) {
        if (cells.empty()) return node;
        if (cells.size() == 1 && middle_) return written_.child(node, *middle_);
        if (const std::optional<Branch> known = copies_[node]) return *known;
        std::vector<Branch> branches(written_.states);
        for (int state = 0; state < written_.states; ++state)
            branches[state] = copy(written_.child(node, state), cells.subspan(1));
        return copies_[node].emplace(builder_.node(cells.front(), branches));
    }

    const WrittenTree& written_;
    RuleTreeBuilder builder_;
    /// The state of the middle cell, where that is taken as given.
    std::optional<int> middle_;
    std::vector<std::optional<Branch>> copies_;
};

}  // namespace

RuleTree compile(const WrittenTree& written) {
    RuleTree plain = TreeCopier(written).asWritten();
    // The bound on the plain tree keeps the attempt clear of RuleTree::kMostBranches.
    if (plain.branches.size() > RuleTree::kMostBranches / 8) return plain;
    if (written.children.size() * written.states > kMostBranchesToRead) return plain;
    return TreeCopier(written).middleFirst(std::max(kSmallTree, 2 * plain.branches.size())).value_or(std::move(plain));
}

}  // namespace chromalife::tables
