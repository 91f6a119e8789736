#include "app/document/selection_mover.hpp"

#include <algorithm>
#include <functional>

#include "core/error.hpp"

namespace chromalife::app {
namespace {

/// As much of a shift as keeps `extent` within `space`, where it starts.
Point shiftWithin(const WideRect& extent, Point by, const WideRect& space) {
    const auto part = [](int wanted, std::int64_t least, std::int64_t most) {
        return static_cast<int>(std::clamp<std::int64_t>(wanted, least, most));
    };
    return {part(by.x, space.left - extent.left, space.right() - extent.right()),
            part(by.y, space.top - extent.top, space.bottom() - extent.bottom())};
}

}  // namespace

SelectionMover::Load& SelectionMover::loadIn(const Rect& area) {
    if (load_ && load_->box == area && load_->stamp == world().stamp()) return *load_;
    if (area.intersected(world().grid().rect()).empty()) throw InputError("the selection lies outside the grid");
    const CellMap cells = cellsIn(world(), area, storedDetail(world().laws()));
    return load_.emplace(
        Load{.firstBox = area, .firstCells = cells, .cells = cells, .box = area, .stamp = world().stamp()});
}

void SelectionMover::moveTo(Load& load, const Pose& pose, CellMap cells, Document::Undoable undoable) {
    const auto coveredNext = [&](Point at, Cell /*cell*/) { return cells.contains(at); };
    CellMap hidden =
        cellsIn(world(), cells.bounds(), storedDetail(world().laws())).filtered([&](Point at, Cell /*cell*/) {
            return cells.contains(at) && !load.cells.contains(at);
        });
    hidden.overlay(load.hidden.filtered(coveredNext));
    CellMap added = cells;
    added.overlay(load.hidden.filtered(std::not_fn(coveredNext)));
    CellMap erased = load.cells.filtered([&](Point at, Cell /*cell*/) { return !added.contains(at); });
    erased.dropColours();

    document_.noteMovedBox(load.box);  // For the step of undo.
    if (cells != load.cells) {
        // In a running world the cells would soon have left their box.
        document_.time().setPaused(true);
        editor_.write(std::move(added), std::move(erased), undoable);
    }
    load.pose = pose;
    load.cells = std::move(cells);
    load.hidden = std::move(hidden);
    load.box = narrowed(TurnInPlace(load.firstBox, pose.orientation).box().moved(pose.offset));
    load.stamp = world().stamp();
    document_.noteMovedBox(load.box);
}

void SelectionMover::apply(const command::ShiftArea& command) {
    Load& load = loadIn(command.area);
    if (command.beginsStep) load.shifting = false;
    // Empty margins of the box may jut out of the grid, but no cell may leave it.
    const Rect space = world().grid().rect();
    const Rect extent = load.cells.empty() ? load.box.intersected(space) : load.cells.bounds();
    const Point by = shiftWithin(extent, command.by, space);
    if (by != command.by) notices_.tell(Notice::Kind::Info, "the selection has reached the edge of the grid");
    if (by == Point{}) return;
    moveTo(load, {load.pose.orientation, load.pose.offset + WidePoint(by)}, load.cells.moved(by),
           load.shifting ? Document::Undoable::No : Document::Undoable::Yes);
    load.shifting = true;
}

void SelectionMover::apply(const command::TurnArea& command) {
    Load& load = loadIn(command.area);
    const Orientation turn = Orientation::of(command.turn, world().laws().rule.hexagonal());
    const Pose pose{load.pose.orientation.then(turn), load.pose.offset};
    // From the start each time, since on hexagons a box that was turned again and again would grow without end.
    const TurnInPlace turned(load.firstBox, pose.orientation);
    CellMap cells = turned(load.firstCells, pose.offset);
    const WideRect space = world().grid().rect();
    if (!space.contains(WideRect(cells.bounds())) || space.intersected(turned.box().moved(pose.offset)).empty())
        throw InputError("turned, the selection would leave the grid; move it away from the edge first");
    moveTo(load, pose, std::move(cells), Document::Undoable::Yes);
    load.shifting = false;
}

void SelectionMover::apply(command::EndMove /*command*/) {
    load_.reset();
    document_.noteMovedBox(std::nullopt);
}

}  // namespace chromalife::app
