#include "app/document/editor.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/text.hpp"

namespace chromalife::app {
namespace {

CellMap inColour(const CellMap& cells, Colour colour) {
    return cells.painted([&](Point /*cell*/) { return colour; });
}

CellMap inState(CellMap cells, std::uint8_t state) {
    if (state == 1) return cells;
    for (const Point cell : cells.points()) cells.setState(cell, state);
    return cells;
}

/// Whether a click with a brush of one cell erases it. As in Golly, one in another state is drawn over instead; but a
/// dying cell is the live cell that it was.
bool alreadyDrawn(const World& world, Point cell, int state) {
    const int present = world.engine().read({cell.x, cell.y, 1, 1}, Detail::Cells).stateAt(cell);
    return present == state || (present != 0 && state == 1 && world.laws().rule.table() == nullptr);
}

/// HashLife shows cells further off, but positions are edited in 32 bits.
void requireWithinReach(const World& world, Point cell) {
    if (world.engine().tree() == nullptr || kWholePlane.contains(cell)) return;
    throw InputError(fmt::format("cells can be edited only within {} of the origin", withCommas(kPlaneReach)));
}

}  // namespace

Editor::Editor(Document& document, const SoupMaker& soups, NoticeQueue& notices)
    : document_(document), soups_(soups), notices_(notices) {
    document.leaving.connect([this] { stroke_.reset(); });
    document.replaced.connect([this](Replacement /*why*/) { stroke_.reset(); });
}

void Editor::write(CellMap added, CellMap erased, Document::Undoable undoable) {
    if (added.empty() && erased.empty()) return;
    const std::size_t bytes = bytesOf(added) + bytesOf(erased);
    // Only adding can run out of room, so that comes first: there may be no room for a copy to go back to, either.
    auto apply = [toAdd = std::move(added), toErase = std::move(erased)](World& world) {
        if (!toAdd.empty()) world.put(toAdd);
        if (!toErase.empty()) world.erase(toErase);
    };
    document_.edit({std::move(apply), bytes}, undoable);
}

void Editor::strokeTo(Stroke stroke, Point cell, Document::Undoable undoable, Point across) {
    stroke_.reset();
    const Grid& grid = world().grid();
    const CellMap line =
        strokeCells(std::exchange(stroke.last, cell), cell + across, stroke.size, world().laws().rule.hexagonal());
    CellMap cells = line.cropped(grid.rect());
    if (across != Point{})
        line.forEachCell([&](Point at, Colour /*none*/) { cells.add(render::folded(at, grid, grid.size)); });
    if (stroke.colour) {
        write(inState(inColour(cells, *stroke.colour), stroke.state), {}, undoable);
    } else {
        write({}, std::move(cells), undoable);
    }
    stroke_ = stroke;
}

void Editor::apply(const command::BeginStroke& command) {
    stroke_.reset();
    const Point cell = command.cell;
    requireWithinReach(world(), cell);
    if (!world().grid().rect().contains(cell)) return;
    const int size = std::clamp(command.brush.size, Brush::kSizes.least, Brush::kSizes.most);
    const auto state = static_cast<std::uint8_t>(command.brush.stateUnder(world().laws().rule));
    const bool draws = command.pen == command::Pen::Toggle && (size > 1 || !alreadyDrawn(world(), cell, state));
    const Colour chosen = command.brush.colour.value_or(vividColour(nextKey().first));
    strokeTo({cell, size, draws ? std::optional(chosen) : std::nullopt, state}, cell, Document::Undoable::Yes);
}

void Editor::apply(const command::ContinueStroke& command) {
    if (!stroke_ || stroke_->last == command.cell + command.across) return;
    strokeTo(*stroke_, command.cell, Document::Undoable::No, command.across);
}

void Editor::apply(const command::Stamp& command) {
    if (command.cells.empty()) return;
    requireWithinReach(world(), command.at);
    CellMap cells;
    if (kWholePlane.contains(command.at)) {
        cells = command.cells.cropped(world().grid().rect().moved(-command.at)).moved(command.at);
    }
    if (cells.empty()) throw InputError("there the pattern would lie outside the grid");
    const std::uint64_t dropped = command.cells.population() - cells.population();
    const Rule& rule = world().laws().rule;
    if (const auto warning = translateStates(cells, command.meaning.value_or(meaningOf(rule)), rule))
        notices_.warn({*warning});
    const std::uint64_t fitting = cells.population();
    cells.dropStatesFrom(rule.states);
    if (cells.population() < fitting) {
        notices_.warn({fmt::format("{} of the cells are in states that this rule lacks, and were left out",
                                   withCommas(fitting - cells.population()))});
    }
    if (cells.empty()) return;
    if (!cells.coloured()) cells = inColour(cells, command.colour.value_or(vividColour(nextKey().first)));
    CellMap erased = command.clearsAround ? cellsAround(world(), cells) : CellMap{};
    write(std::move(cells), std::move(erased));
    if (dropped > 0) notices_.warn({fmt::format("{} of the cells did not fit", withCommas(dropped))});
}

void Editor::apply(command::Clear /*command*/) {
    document_.replace(world().cleared(document_.engines()), Replacement::Cleared);
    // Anything drawn into a running empty world would die under the pen.
    document_.time().setPaused(true);
}

void Editor::apply(const command::ClearArea& command) {
    write({}, cellsIn(world(), command.area, Detail::Cells));
}

void Editor::apply(const command::FillArea& command) {
    const Rect area = command.area.intersected(world().grid().rect());
    CellMap sown = randomCells(area, soups_.density(), nextKey(), command.colour, world().laws().rule);
    CellMap erased =
        cellsIn(world(), area, Detail::Cells).filtered([&](Point cell, Cell /*old*/) { return !sown.contains(cell); });
    write(std::move(sown), std::move(erased));
}

}  // namespace chromalife::app
