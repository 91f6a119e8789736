// What becomes of cells that go from one rule to another: by a change of rule, by --rule, or by pasting.
#pragma once

#include <optional>
#include <string>

#include "core/quadtree.hpp"
#include "core/rules/rule.hpp"

namespace chromalife {

/// What a rule means by the states above 1. Rules that agree in this can take each other's cells as they are.
enum class StateMeaning {
    Dying,
    Table,
    Marks,    ///< History and Super.
    Fixtures  ///< Investigator.
};

StateMeaning meaningOf(const Rule& rule);
/// For a rule as a file gives it. One that is not built in is taken for a table.
StateMeaning meaningOfRuleNamed(std::string_view text);

/// A state is kept if the new rule has it and either means the same by it, or is a table. Otherwise a live cell stays
/// alive, unless the new rule is a table, and any other dies.
StateMap statesAfterChange(StateMeaning from, const Rule& to);

/// Applies that, and returns a warning if it changed anything. Where the new rule merely lacks some states, the cells
/// are left for the caller, who counts what it drops.
std::optional<std::string> translateStates(CellMap& cells, StateMeaning from, const Rule& to);
std::optional<std::string> translateStates(Quadtree& cells, StateMeaning from, const Rule& to);

}  // namespace chromalife
