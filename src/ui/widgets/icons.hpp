#pragma once

#include <string_view>

#include "ui/widgets/imgui_compat.hpp"

namespace chromalife::ui {

enum class Icon {
    Back,
    Bin,
    Camera,
    Chevron,
    ChevronRight,
    Close,
    Dice,
    Eraser,
    File,
    Fit,
    FlipAcross,
    FlipDown,
    Folder,
    Fullscreen,
    Help,
    Home,
    Orbit,
    Panel,
    Pause,
    Pencil,
    Pin,
    PinFilled,
    Play,
    Redo,
    Rotate,
    Save,
    Search,
    Select,
    Share,
    Step,
    Undo,
    Up,
    Down,
    Previous,
    Next,
    Hold,
    Text,
    Left,
    Right,
    RotateBack,
};

/// As in the enumeration.
std::string_view nameOf(Icon icon);

/// Draws into the current window, `size` pixels square at a scale of 1.
void drawIcon(Icon icon, ImVec2 centre, ImU32 colour, float size = 16);

}  // namespace chromalife::ui
