#pragma once

#include <optional>

#include "ui/tools/ghost.hpp"
#include "ui/tools/in_hand.hpp"
#include "world/editing.hpp"

namespace chromalife::ui {

/// What the left button does, unless it has a ghost to put down.
enum class Tool { Draw, Erase, Select, Orbit, Text };

/// What the user has in hand. None of it is part of the world, or of undo.
struct Tools {
    Tool tool = Tool::Draw;
    Brush brush;
    std::optional<Rect> selection;  ///< Never empty.
    std::optional<Ghost> ghost;
    std::string complaint;   ///< Why the words or the picture in hand give no cells.
    int textKeyPresses = 0;  ///< How often the text tool has been taken by its key.

    InHand inHand() const { return ghost ? InHand::Ghost : selection ? InHand::Selection : InHand::Nothing; }
    /// Whether a drag from this cell moves the selection.
    bool grips(Point cell) const { return tool == Tool::Select && !ghost && selection && selection->contains(cell); }
    /// The brush's colour, if it has one and the ghost is to take it: words do, and whatever has none of its own.
    std::optional<Colour> paintForGhost() const {
        return ghost && (ghost->source().words || !ghost->cells().coloured()) ? brush.colour : std::nullopt;
    }
    /// The text tool goes with it. Returns whether there was either.
    bool dropGhost() {
        const bool held = ghost || tool == Tool::Text;
        ghost.reset();
        complaint.clear();
        if (tool == Tool::Text) tool = Tool::Draw;
        return held;
    }
};

}  // namespace chromalife::ui
