#include "app/document/document.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/text.hpp"

namespace chromalife::app {

Document::Document(EngineFactory engines, World world, Timekeeper time, NoticeQueue& notices,
                   std::function<CameraPose()> pose)
    : engines_(std::move(engines)),
      now_{std::move(world)},
      time_(std::move(time)),
      notices_(notices),
      pose_(std::move(pose)),
      ranOwnMode_(now_.world.customMode() != nullptr) {
    engines_.allowStandIn();
}

void Document::announce(Replacement why) {
    time_.stopSeeking();
    time_.forgetCosts();
    time_.cellsChanged();
    replaced.emit(why);
}

void Document::replace(World world, Replacement why, bool undoable) {
    const bool continues = world.id() == now_.world.id();
    if (!continues) leaving.emit();
    UndoStep before{{std::exchange(now_.world, std::move(world)),
                     continues ? Timeline(now_.timeline) : std::exchange(now_.timeline, Timeline()),
                     std::exchange(now_.movedBox, std::nullopt)},
                    pose_()};
    if (!undoable && !continues && !drawnIn_.contains(before.world.id())) discarded.emit(before.world.id());
    if (undoable) history_.record(std::move(before));
    announce(why);
}

void Document::regrid(const Regridding& to, bool undoable) {
    Population dropped = 0;
    const double start = secondsNow();
    World moved = world().regridded(engines_, to, dropped);
    const double seconds = secondsNow() - start;
    if (dropped > 0) drawingAtRisk.emit();
    replace(std::move(moved), Replacement::Regridded, undoable);
    const auto again = [&engines = engines_, to](World& world) {
        Population ignored = 0;
        world = world.regridded(engines, to, ignored);
    };
    now_.timeline.record(world(), {again}, seconds);
    if (to.shift != Point{} && drawnIn_.contains(world().id())) noteDrawing();
    if (dropped > 0 && world().usersOwn()) {
        notices_.warn({fmt::format("{} of the cells did not fit; undo brings them back", withCommas(dropped))});
    }
}

std::optional<UndoStep> Document::copyIfThereIsRoom() {
    try {
        return copyOfNow();
    } catch (const MachineError&) {
        notices_.warn({"the world is too large to keep a copy of, so this cannot be undone"});
        return std::nullopt;
    }
}

void Document::remember() {
    if (std::optional<UndoStep> step = copyIfThereIsRoom()) history_.record(std::move(*step));
}

void Document::change(Change change, Undoable undoable) {
    const bool losesFuture = timeline().changesAfter(world().generation());
    std::optional<UndoStep> before = undoable == Undoable::Yes ? copyIfThereIsRoom() : std::nullopt;
    // Without room for a copy it fails: such a change is not worth the user's later work.
    if (undoable == Undoable::IfFutureIsLost && losesFuture) before = copyOfNow();
    const Laws laws = world().laws();
    const std::uint64_t revision = world().revision();
    const EngineType& engine = world().engineType();
    const double start = secondsNow();
    try {
        change.apply(now_.world);
    } catch (...) {
        if (before) now_.world = std::move(before->world);  // The change may have had several parts.
        throw;
    }
    const double seconds = secondsNow() - start;
    if (world().revision() == revision) return;

    if (before) history_.record(std::move(*before));
    now_.timeline.record(world(), std::move(change), seconds);
    ranOwnMode_ = ranOwnMode_ || world().customMode() != nullptr;
    time_.stopSeeking();
    if (world().laws().rule != laws.rule || world().modeName() != infoOf(laws.colour.mode).name) time_.forgetCosts();
    if (world().laws().rule != laws.rule) time_.cellsChanged();  // Those in states that the rule lacks have died.
    if (!engine.runs(world().grid(), world().laws())) {
        notices_.tell(Notice::Kind::Info,
                      fmt::format("moved to the {} engine: {} {}", world().engineType().name, engine.title,
                                  engine.objection(world().grid(), world().laws()).value()));
    }
    if (losesFuture) {
        notices_.tell(Notice::Kind::Info, "your changes in later generations were dropped; undo brings them back");
    }
}

void Document::edit(Change change, Undoable undoable) {
    this->change(std::move(change), undoable);
    noteDrawing();
}

void Document::noteDrawing() {
    drawnIn_.insert(world().id());
    time_.cellsChanged();
    edited.emit();
}

void Document::recall(CameraPose (History::*direction)(Moment&, const CameraPose&)) {
    leaving.emit();
    const WorldStamp before = world().stamp();
    const Grid grid = world().grid();
    const CameraPose pose = (history_.*direction)(now_, pose_());
    touched.emit();
    announce(Replacement::Recalled);
    recalled.emit(pose, world().id() != before.id || world().grid() != grid);
    if (world().generation() != before.generation) drawingAtRisk.emit();
    if (drawnIn_.contains(world().id())) noteDrawing();
}

void Document::apply(command::Undo /*command*/) {
    if (canUndo()) recall(&History::undo);
}

void Document::apply(command::Redo /*command*/) {
    if (canRedo()) recall(&History::redo);
}

void Document::apply(const command::SetEngine& command) {
    const EngineType& type = availableEngineType(command.name, engines_.device());
    if (!offers(type)) {
        throw InputError(fmt::format(
            "the {} cannot run a mode of your own, which this world or an earlier one has used", type.name));
    }
    if (engineTypeNamed(command.name) != nullptr) {
        requireRuns(type, world().grid(), world().laws());
        moveTo(type);
    }
    engines_.choose(command.name);
}

void Document::moveTo(const EngineType& type) {
    if (&world().engineType() == &type) return;
    now_.world.moveTo(type);
    engines_.useWinner(now_.world.engine());
    time_.forgetCosts();
    time_.cellsChanged();
}

void Document::keepToEngine() {
    const auto move = [&] { moveTo(engines_.typeFor(world().grid(), world().laws())); };
    if (!engines_.automatic() && !notices_.attempt(move)) engines_.choose(world().engineType().name);
    now_.world.setAutomatic(engines_.automatic());
}

bool Document::advance(const Tick& tick) {
    const std::optional<std::string> failure = failureOf([&] { time_.advance(engines_, now_, tick); });
    if (!failure) return true;
    time_.setPaused(true);
    time_.stopSeeking();
    abandonReplay();
    notices_.tell(Notice::Kind::Error,
                  fmt::format("paused at generation {}: {}", withCommas(world().generation()), *failure));
    return false;
}

void Document::goTo(std::uint64_t generation, double seconds) {
    leaving.emit();
    abandonReplay();
    touched.emit();
    time_.goTo(now_, generation, seconds);
}

}  // namespace chromalife::app
