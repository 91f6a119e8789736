#include "core/engine.hpp"

namespace chromalife {

void Engine::setCells(std::span<const Point> cells, std::optional<Colour> colour) {
    CellMap positions;
    for (const Point cell : cells) positions.add(cell);
    if (colour) {
        put(positions.painted([&](Point /*cell*/) { return *colour; }));
    } else {
        erase(positions);
    }
}

void Engine::sample(const SampleGrid& grid, SampleTarget& target) {
    sampleCells(read(grid.area(), Detail::CellsAndColours), laws_.rule.states, grid, target);
}

}  // namespace chromalife
