#pragma once

#include "app/document/editor.hpp"

namespace chromalife::app {

/// Shifts, turns and flips the cells of a selection where they lie, and pauses the world to do so.
///
/// Each move is a whole edit, so the world is always as it is shown. But from one move to the next it remembers which
/// cells it carries and which they hide, so that those that are passed over come back, and are not taken along.
/// Any other change to the world ends that. Document::movedBox() says where the selection has got to.
class SelectionMover {
public:
    SelectionMover(Document& document, Editor& editor, NoticeQueue& notices)
        : document_(document), editor_(editor), notices_(notices) {}

    void apply(const command::ShiftArea& command);
    void apply(const command::TurnArea& command);
    void apply(command::EndMove);

private:
    /// How the load lies, from how it was picked up.
    struct Pose {
        Orientation orientation;
        WidePoint offset;
    };
    struct Load {
        Rect firstBox;  ///< Both as they were picked up.
        CellMap firstCells;
        Pose pose;
        CellMap cells;   ///< As they lie now.
        CellMap hidden;  ///< What was in the world under them.
        Rect box;
        WorldStamp stamp;       ///< Of the world after the last move.
        bool shifting = false;  ///< That was a shift, whose step of undo the next one joins.
    };

    const World& world() const { return document_.world(); }
    /// The one that is being carried, if it lies in that box and the world is as it was left.
    Load& loadIn(const Rect& area);
    /// `cells` are the load's own in that pose, within the grid.
    void moveTo(Load& load, const Pose& pose, CellMap cells, Document::Undoable undoable);

    Document& document_;
    Editor& editor_;
    NoticeQueue& notices_;
    std::optional<Load> load_;
};

}  // namespace chromalife::app
