#pragma once

#include "core/engine.hpp"

namespace chromalife {

/// Dies is for a live cell, and Fades for one that is already dying. The last two are those of a table.
enum class Fate { StaysDead, IsBorn, Lives, Dies, Fades, Stays, Changes };

/// Why one cell will do what it does next.
struct CellFate {
    std::optional<Cell> cell;
    int neighbours = 0;  ///< Those that are alive.
    Fate fate = Fate::StaysDead;
    int nextState = 0;  ///< Only under a table.
};

/// For a cell within the grid. It reads the cell's neighbourhood back from the engine.
Pending<CellFate> fateOf(const Engine& engine, Point cell);

}  // namespace chromalife
