#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

namespace chromalife {

/// The states of a cell and of the eight around it, in reading order: NW, N, NE, W, the cell, E, SW, S, SE.
using StateBlock = std::array<std::uint8_t, 9>;
inline constexpr int kMiddleOfBlock = 4;

/// A rule as a decision diagram, which is what the engines run. Each node asks for the state of one cell of the block,
/// and has a branch for every answer. No path asks for a cell twice, and none asks for one that makes no difference.
struct RuleTree {
    /// A state, if it is below kFirstNode. Otherwise a node: see cellOf() and offsetOf().
    using Branch = std::uint32_t;
    static constexpr Branch kFirstNode = 256;
    /// Of four bytes each. A GPU takes them as one texture of 2048 x 2048.
    static constexpr std::size_t kMostBranches = std::size_t{1} << 22U;

    static constexpr bool isNode(Branch branch) { return branch >= kFirstNode; }
    /// The place in a StateBlock that a node asks for.
    static constexpr int cellOf(Branch node) { return static_cast<int>(node & 15U); }
    /// Where a node's branches start.
    static constexpr std::size_t offsetOf(Branch node) { return (node - kFirstNode) >> 4U; }

    int states = 2;
    Branch root = 0;
    /// A node's branches come after those of all the nodes that it leads to.
    std::vector<Branch> branches;

    std::span<const Branch> branchesOf(Branch node) const {
        return {branches.data() + offsetOf(node), static_cast<std::size_t>(states)};
    }

    std::uint8_t next(const StateBlock& block) const {
        Branch at = root;
        while (isNode(at)) at = branches[offsetOf(at) + block[cellOf(at)]];
        return static_cast<std::uint8_t>(at);
    }
};

/// Builds a RuleTree from its leaves up, and keeps one copy of nodes that are alike.
class RuleTreeBuilder {
public:
    explicit RuleTreeBuilder(int states) : tree_{.states = states} {}

    /// The node that asks for `cell`, with a branch for each state; or that branch itself, if they are all one.
    /// Throws InputError past RuleTree::kMostBranches.
    RuleTree::Branch node(int cell, std::span<const RuleTree::Branch> branches);
    RuleTree finish(RuleTree::Branch root) &&;

private:
    RuleTree tree_;
    std::unordered_multimap<std::size_t, RuleTree::Branch> nodesByHash_;
};

}  // namespace chromalife
