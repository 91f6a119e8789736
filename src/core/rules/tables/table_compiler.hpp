#pragma once

#include "core/rules/tables/rule_tree.hpp"
#include "core/rules/tables/transition_table.hpp"

namespace chromalife::tables {

/// The tree asks for the cell itself first, and then goes round its neighbours. Throws InputError past a limit.
RuleTree compile(const TransitionTable& table);

}  // namespace chromalife::tables
