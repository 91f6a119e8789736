// What an Engine is asked about its world, answered from a Board. Areas and positions here are the world's.
#pragma once

#include "core/engine.hpp"
#include "vector/board.hpp"
#include "vector/crew.hpp"

namespace chromalife::simd {

Census censusOf(const Board& board, const Crew& crew);
Checksums checksumsOf(const Board& board, const ColourSettings& settings, const Crew& crew);
CellMap cellsOf(const Board& board, const ColourSettings& settings, const Rect& area, Detail detail, const Crew& crew);
/// Several threads may call target.lightOf() at once.
void sampleBoard(const Board& board, const ColourSettings& settings, const SampleGrid& grid, SampleTarget& target,
                 const Crew& crew);

}  // namespace chromalife::simd
