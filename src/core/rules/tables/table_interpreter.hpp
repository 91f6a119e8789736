#pragma once

#include <cstdint>
#include <vector>

#include "core/rules/tables/rule_tree.hpp"
#include "core/rules/tables/transition_table.hpp"

namespace chromalife::tables {

/// Finds a cell's next state by trying a table's transitions in turn. It is the check on the compiler, so the two
/// share nothing.
class TableInterpreter {
public:
    explicit TableInterpreter(TransitionTable table);

    std::uint8_t next(const StateBlock& block) const;

private:
    /// For each state, a bit for each transition.
    using Index = std::vector<std::vector<std::uint64_t>>;

    TransitionTable table_;
    // These spare most transitions a closer look: one that has no place for a state of the block cannot match.
    Index takesInMiddle_;
    Index takesAsNeighbour_;
};

}  // namespace chromalife::tables
