#pragma once

#include "core/rules/tables/rule_tree.hpp"
#include "core/rules/tables/written_tree.hpp"

namespace chromalife::tables {

/// Drops the questions that make no difference, and asks for the cell itself first unless that makes the tree large.
/// Throws InputError past RuleTree::kMostBranches.
RuleTree compile(const WrittenTree& written);

}  // namespace chromalife::tables
