#pragma once

#include <span>

#include "core/rules/tables/rule_table.hpp"
#include "core/rules/tables/sections.hpp"

namespace chromalife::tables {

// Both pass over prose, and over states that the rule lacks: a family of rules may share one section.
void readStateNames(const Section& section, std::span<StateLegend> legend);
void readStateColours(const Section& section, std::span<StateLegend> legend);

/// @SOUP is our own section, which Golly passes over. Each line has a state and its share of a soup's cells.
std::vector<int> readSoupShares(const Section& section, int states);

}  // namespace chromalife::tables
