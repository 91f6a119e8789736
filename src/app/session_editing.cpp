// The commands that draw, erase, paste and fill.
#include <fmt/core.h>

#include "app/session.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace chromalife::app {
namespace {

CellMap inColour(const CellMap& cells, Colour colour) {
    return cells.painted([&](Point /*cell*/) { return colour; });
}

}  // namespace

HashKey Session::nextEditKey() {
    return hashKey(world().laws().seed, Occasion::Brush, ++editCount_);
}

void Session::put(CellMap cells) {
    if (cells.empty()) return;
    const std::size_t bytes = bytesOf(cells);
    change({[added = std::move(cells)](World& world) { world.put(added); }, bytes});
    noteDrawing();
}

void Session::erase(CellMap cells) {
    if (cells.empty()) return;
    const std::size_t bytes = bytesOf(cells);
    change({[erased = std::move(cells)](World& world) { world.erase(erased); }, bytes});
    noteDrawing();
}

void Session::brush(const CellMap& cells, std::optional<Colour> colour) {
    CellMap within = cells.cropped(world().grid().rect());
    if (colour) {
        put(inColour(within, *colour));
    } else {
        erase(std::move(within));
    }
}

void Session::apply(const command::BeginStroke& command) {
    stroke_.reset();
    const Point cell = command.cell;
    if (!world().grid().rect().contains(cell)) return;
    const int size = std::clamp(command.brush.size, Brush::kSizes.least, Brush::kSizes.most);
    const bool draws = command.pen == command::Pen::Toggle &&
                       (size > 1 || world().engine().read({cell.x, cell.y, 1, 1}, Detail::Cells).empty());
    const Colour chosen = command.brush.colour.value_or(vividColour(nextEditKey().first));
    const Stroke stroke{cell, size, draws ? std::optional(chosen) : std::nullopt};
    remember();
    brush(strokeCells(cell, cell, size), stroke.colour);
    stroke_ = stroke;
}

void Session::apply(const command::ContinueStroke& command) {
    if (!stroke_ || stroke_->last == command.cell) return;
    // A refused segment ends the stroke, so that it is refused only once.
    const Stroke stroke = *std::exchange(stroke_, std::nullopt);
    brush(strokeCells(stroke.last, command.cell, stroke.size), stroke.colour);
    stroke_ = Stroke{command.cell, stroke.size, stroke.colour};
}

void Session::apply(command::EndStroke /*command*/) {
    stroke_.reset();
}

void Session::apply(const command::Stamp& command) {
    if (command.cells.empty()) return;
    CellMap cells;
    if (kWholePlane.contains(command.at)) {
        cells = command.cells.cropped(world().grid().rect().moved(-command.at)).moved(command.at);
    }
    if (cells.empty()) throw InputError("there the pattern would lie outside the grid");
    const std::uint64_t dropped = command.cells.population() - cells.population();
    const std::uint64_t fitting = cells.population();
    cells.dropStatesFrom(world().laws().rule.states);
    if (cells.population() < fitting) {
        tell(Notice::Kind::Warning, fmt::format("{} of the cells are in states that this rule lacks, and were left out",
                                                withCommas(fitting - cells.population())));
    }
    if (cells.empty()) return;
    if (!cells.coloured()) cells = inColour(cells, command.colour.value_or(vividColour(nextEditKey().first)));
    remember();
    put(std::move(cells));
    if (dropped > 0) tell(Notice::Kind::Warning, fmt::format("{} of the cells did not fit", withCommas(dropped)));
}

void Session::apply(const command::ClearArea& command) {
    CellMap cells = cellsIn(world(), command.area, Detail::Cells);
    if (cells.empty()) return;
    remember();
    erase(std::move(cells));
}

void Session::apply(const command::FillArea& command) {
    const Rect area = command.area.intersected(world().grid().rect());
    CellMap sown = randomCells(area, soupDensity(), nextEditKey(), command.colour);
    CellMap old = cellsIn(world(), area, Detail::Cells);
    if (sown.empty() && old.empty()) return;
    remember();
    erase(std::move(old));
    put(std::move(sown));
}

}  // namespace chromalife::app
