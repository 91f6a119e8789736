// Which key asks for what.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/colour_mode.hpp"
#include "ui/actions/actions.hpp"
#include "ui/window/input.hpp"

namespace chromalife::ui {

/// Null for a key without a meaning, and for the repeats of a key that toggles. A release has its press's action.
const Action* actionFor(const input::Key& key, InHand inHand = InHand::Nothing);
/// For symbols, which lie on different keys in different layouts.
const Action* actionFor(const input::Character& character, InHand inHand = InHand::Nothing);
/// The number keys choose the built-in modes.
std::optional<Mode> modeFor(const input::Key& key);

/// Adds a key to a list such as "S, G" or "[ and ]".
void addKey(std::string& list, std::string_view key);
/// The keys of the actions that turn a parameter, such as "S, G".
std::string_view keysTurning(std::string_view parameter);
/// "Ctrl+S" as this platform writes it.
std::string keyLabel(std::string_view keys);

}  // namespace chromalife::ui
