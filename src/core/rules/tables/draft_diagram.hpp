#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/rules/tables/rule_tree.hpp"

namespace chromalife::tables {

/// Decision diagrams of rules that may leave blocks undecided: the compiler's working form.
///
/// They are reduced and ordered, as binary decision diagrams are. A node of level n asks for the nth cell in some
/// order, every path goes up in level, and equal diagrams are one Ref. A node holds runs of states and not a branch for
/// each, so a transition costs the same among 256 states as among four. Whatever adds nodes throws InputError past
/// kMaxCompileSteps.
class DraftDiagram {
public:
    /// A state, kUndecided, or a node.
    using Ref = std::uint32_t;
    static constexpr Ref kUndecided = 256;

    /// The states after those of the run before, up to `last`.
    struct Run {
        std::uint32_t last : 8;
        std::uint32_t next : 24;

        friend bool operator==(Run, Run) = default;
    };

    explicit DraftDiagram(int states);

    /// `runs` cover all the states, and lead to higher levels.
    Ref node(int level, std::span<const Run> runs);
    /// What `first` decides, and elsewhere what `second` does.
    Ref firstOf(Ref first, Ref second);
    /// `root` counts, and leaves do not.
    std::size_t nodesUnder(Ref root) const;
    /// `root` decides every block. `cells` has the place in a StateBlock of each level.
    RuleTree toTree(Ref root, std::span<const int> cells) const;

private:
    static constexpr Ref kFirstNode = kUndecided + 1;
    static constexpr std::uint8_t kLeafLevel = 9;

    struct Node {
        std::uint32_t firstRun = 0;
        std::uint16_t runs = 0;
        std::uint8_t level = kLeafLevel;
        bool decidesAll = true;
    };
    struct Slot {
        std::uint32_t hash = 0;
        Ref node = 0;  ///< 0 if the slot is free.
    };
    struct Merger {
        Ref first = 0;
        Ref second = 0;
        Ref result = 0;
    };

    std::span<const Run> runsOf(Ref ref) const { return {runs_.data() + nodes_[ref].firstRun, nodes_[ref].runs}; }
    /// The run of that number, as seen from `level`. A diagram that does not ask for that level is one run there.
    Run runAt(Ref ref, int level, int number) const;
    Ref intern(int level, std::span<const Run> runs);
    Merger& mergerOf(Ref first, Ref second);
    void grow();
    void spend(std::size_t steps);

    int states_;
    std::size_t steps_ = 0;
    /// By Ref, so the leaves come first.
    std::vector<Node> nodes_;
    std::vector<Run> runs_;
    /// The nodes by their content, with linear probing. At most half full.
    std::vector<Slot> slots_;
    /// Recent results of firstOf(). One that is overwritten is worked out again.
    std::vector<Merger> mergers_;
};

}  // namespace chromalife::tables
