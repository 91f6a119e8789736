// Which key does what.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "app/commands.hpp"
#include "ui/collection.hpp"
#include "ui/input.hpp"

namespace chromalife::ui {

/// What a key or a button may ask for that is not a plain app::Command, because it concerns the window or depends on
/// the present state.
enum class Action {
    Cancel,
    Copy,
    FocusOverlay,
    Help,
    Open,
    Paste,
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

/// A Mode asks to switch to it.
using Request = std::variant<app::Command, Action, Mode, ShelfRequest>;

/// Nothing for a release, for a key without a meaning, and for the repeats of a key that toggles.
std::optional<Request> requestFor(const input::Key& key);
/// For symbols, which lie on different keys in different layouts.
std::optional<Request> requestFor(const input::Character& character);

/// "Ctrl+S" as this platform writes it.
std::string keyLabel(std::string_view keys);

}  // namespace chromalife::ui
