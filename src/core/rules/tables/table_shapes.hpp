#pragma once

#include <span>
#include <string_view>

#include "core/rules/tables/transition_table.hpp"

namespace chromalife::tables {

struct NamedSymmetry {
    std::string_view name;
    Symmetry symmetry;
};

/// A neighbourhood that an @TABLE may name.
struct TableShape {
    std::string_view name;
    Neighbourhood neighbourhood;
    std::vector<int> cells;  ///< As in TransitionTable.
    std::vector<NamedSymmetry> symmetries;
};

// Both go by nameKey(), and fail at `line` with a list of the names that there are.
const TableShape& shapeNamed(std::string_view name, const RuleLine& line);
Symmetry symmetryNamed(std::string_view name, const TableShape& shape, const RuleLine& line);

}  // namespace chromalife::tables
