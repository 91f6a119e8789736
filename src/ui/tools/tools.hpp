#pragma once

#include <optional>

#include "ui/tools/ghost.hpp"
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
};

}  // namespace chromalife::ui
