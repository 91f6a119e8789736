#pragma once

#include "ui/imgui_compat.hpp"

namespace chromalife::ui {

enum class Icon {
    Bin,
    Camera,
    Chevron,
    Close,
    Dice,
    File,
    Fit,
    Folder,
    Fullscreen,
    Help,
    Home,
    Panel,
    Pause,
    Pin,
    PinFilled,
    Play,
    Redo,
    Save,
    Search,
    Share,
    Step,
    Undo,
    Up,
};

/// Draws into the current window, 16 pixels square at a scale of 1.
void drawIcon(Icon icon, ImVec2 centre, ImU32 colour);

}  // namespace chromalife::ui
