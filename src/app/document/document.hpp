#pragma once

#include <set>

#include "app/commands.hpp"
#include "app/notices.hpp"
#include "app/signal.hpp"
#include "world/time/timekeeper.hpp"

namespace chromalife::app {

/// Why another World has taken the place of the present one.
enum class Replacement { Rolled, Opened, Cued, Cleared, Resown, Regridded, Recalled };

/// The present world with its timeline, its undo history and its pace. Nothing else can change the world, so undo and
/// rewinding miss no change. Whatever throws leaves all four as they were.
class Document {
public:
    /// `pose` is asked for at each step of undo, to be given back by `recalled`.
    Document(EngineFactory engines, World world, Timekeeper time, NoticeQueue& notices,
             std::function<CameraPose()> pose);

    Signal<> leaving;        ///< This state is about to give way to another world or generation.
    Signal<> drawingAtRisk;  ///< What has been drawn so far may be lost from here on, by running or cropping.
    Signal<Replacement> replaced;
    Signal<std::uint64_t> discarded;  ///< The world of this id has been replaced, and undo will not bring it back.
    Signal<const CameraPose&, bool> recalled;  ///< By undo or redo; true if it is another world or grid.
    Signal<> edited;                           ///< The cells of a world that the user draws in have changed.
    Signal<> touched;                          ///< The user has taken a hand in the world's course.

    const World& world() const { return now_.world; }
    const Timeline& timeline() const { return now_.timeline; }
    /// As in Moment.
    const std::optional<Rect>& movedBox() const { return now_.movedBox; }
    void noteMovedBox(const std::optional<Rect>& box) { now_.movedBox = box; }
    const Timekeeper& time() const { return time_; }
    Timekeeper& time() { return time_; }
    const EngineFactory& engines() const { return engines_; }
    bool offers(const EngineType& type) const {
        return engines_.offers(type) && (type.runsCustomModes || type.specialist() || !ranOwnMode_);
    }
    /// Whether the world is going over generations again in which it was changed, or is on its way somewhere.
    bool replaying() const { return time_.seek() || timeline().changesAfter(world().generation()); }
    bool canUndo() const { return history_.canUndo(); }
    bool canRedo() const { return history_.canRedo(); }

    /// Whether a change is a step of undo. IfFutureIsLost is for those that can be taken back by hand.
    enum class Undoable { No, Yes, IfFutureIsLost };
    void replace(World world, Replacement why, bool undoable = true);
    void regrid(const Regridding& to, bool undoable = true);
    /// Changes the world in place.
    void change(Change change, Undoable undoable);
    /// The same, for cells that the user draws or erases.
    void edit(Change change, Undoable undoable);
    /// The present cells are the user's drawing.
    void noteDrawing();
    /// Makes the present state a step of undo.
    void remember();

    void apply(command::Undo);
    void apply(command::Redo);
    void apply(const command::SetEngine& command);
    /// Moves a world that undo or rewinding has brought back to the chosen engine, if that runs it; failing that,
    /// chooses its own.
    void keepToEngine();

    // As in Timekeeper. If advance() fails, it pauses, says why, and returns false.
    bool advance(const Tick& tick);
    std::uint64_t stepWithin(std::uint64_t wanted, double seconds) { return time_.stepWithin(now_, wanted, seconds); }
    void goTo(std::uint64_t generation, double seconds);
    void refreshCensus(bool urgent) { time_.refreshCensus(now_, urgent); }
    void abandonReplay() { now_.world.abandonReplay(); }

private:
    UndoStep copyOfNow() const { return {{world().clone(), timeline(), movedBox()}, pose_()}; }
    /// Warns if there is not.
    std::optional<UndoStep> copyIfThereIsRoom();
    void recall(CameraPose (History::*direction)(Moment&, const CameraPose&));
    void moveTo(const EngineType& type);
    void announce(Replacement why);

    EngineFactory engines_;
    Moment now_;
    Timekeeper time_;
    History history_;
    NoticeQueue& notices_;
    std::function<CameraPose()> pose_;
    std::set<std::uint64_t> drawnIn_;  ///< The ids of worlds.
    bool ranOwnMode_;                  ///< So undo or rewinding may bring back a mode that the reference cannot run.
};

}  // namespace chromalife::app
