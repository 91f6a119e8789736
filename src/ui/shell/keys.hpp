// Which key does what.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "app/commands.hpp"
#include "ui/settings/collection.hpp"
#include "ui/shell/input.hpp"
#include "ui/tools/tools.hpp"

namespace chromalife::ui {

/// What a key or a button may ask for that is not a plain app::Command, because it concerns the window or depends on
/// the present state.
enum class Action {
    Cancel,
    Compare,
    Export,
    FocusOverlay,
    Help,
    Identify,
    Open,
    PrintStatus,
    Quit,
    Save,
    Screenshot,
    Share,
    ToggleFullscreen,
    ToggleGridLines,
    ToggleMutation,
    ToggleOverlay,
    TogglePause,
    TogglePersistence,
};

/// The same, for the clipboard, the selection, the ghost and the brush.
enum class Edit {
    ClearSelection,
    Copy,
    Cut,
    FillSelection,
    FlipAcross,
    FlipDown,
    GrowBrush,
    LetGo,  ///< Of the ghost, or else of the selection.
    OpenGhost,
    Paste,
    Rotate,
    SelectAll,
    ShrinkBrush,
};

/// A Mode, a Tool or a Brush asks to switch to it.
using Request = std::variant<app::Command, Action, Edit, Mode, Tool, Brush, Pickup, CatalogueRequest>;

/// Nothing for a release, for a key without a meaning, and for the repeats of a key that toggles.
std::optional<Request> requestFor(const input::Key& key);
/// For symbols, which lie on different keys in different layouts.
std::optional<Request> requestFor(const input::Character& character);

/// "Ctrl+S" as this platform writes it.
std::string keyLabel(std::string_view keys);

}  // namespace chromalife::ui
