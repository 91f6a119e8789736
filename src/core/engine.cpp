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

}  // namespace chromalife
