#include "core/engine.hpp"

namespace chromalife {

std::unique_ptr<Engine> Engine::withoutMarks() const {
    std::unique_ptr<Engine> plain = clone();
    plain->setLaws({laws_.rule.withoutMarks(), laws_.colour, laws_.seed});
    return plain;
}

void Engine::sow(const Soup& soup) {
    sowCells(soup);
    paintAs(soup);
}

void Engine::paintAs(const Soup& soup) {
    // In Age every first cell is a newborn.
    if (soup.shape != SoupShape::Uniform && laws_.colour.storesColour() && laws_.colour.mode != Mode::Age) {
        paintRegions(soup);
    } else {
        paint(Rect::centred(soup.size));
    }
}

void Engine::load(const CellMap& cells) {
    loadCells(cells);
    if (!laws_.colour.storesColour() || cells.coloured()) return;
    // Marks change no live cell's colour, so the gradient takes no notice of them.
    const auto isOdd = [](Point /*position*/, Cell cell) { return isLive(cell.state, LiveStates::Odd); };
    const Rect live = laws_.rule.hasMarks() ? cells.filtered(isOdd).bounds() : Rect{};
    paint(live.empty() ? cells.bounds() : live);
}

Pending<double> Engine::timed(const std::function<void()>& work) const {
    const double start = secondsNow();
    work();
    return secondsNow() - start;
}

void Engine::sample(const SampleGrid& grid, SampleTarget& target) const {
    sampleCells(read(grid.area(), Detail::CellsAndColours), Weights(laws_.rule), grid, target);
}

}  // namespace chromalife
