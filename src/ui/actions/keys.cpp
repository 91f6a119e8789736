#include "ui/actions/keys.hpp"

#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <map>

#include "platform/system.hpp"

namespace chromalife::ui {
namespace {

/// Empty for a key that no action may have.
std::string nameOfKey(int code) {
    static const std::map<int, std::string> kNames{
        {GLFW_KEY_ENTER, "Enter"},   {GLFW_KEY_KP_ENTER, "Enter"},      {GLFW_KEY_SPACE, "Space"},
        {GLFW_KEY_TAB, "Tab"},       {GLFW_KEY_ESCAPE, "Esc"},          {GLFW_KEY_UP, "Up"},
        {GLFW_KEY_DOWN, "Down"},     {GLFW_KEY_LEFT, "Left"},           {GLFW_KEY_RIGHT, "Right"},
        {GLFW_KEY_DELETE, "Delete"}, {GLFW_KEY_BACKSPACE, "Backspace"}, {GLFW_KEY_HOME, "Home"},
        {GLFW_KEY_PAGE_UP, "PgUp"},  {GLFW_KEY_PAGE_DOWN, "PgDn"}};
    if (code >= GLFW_KEY_A && code <= GLFW_KEY_Z) return {static_cast<char>(code)};
    if (code >= GLFW_KEY_F1 && code <= GLFW_KEY_F12) return fmt::format("F{}", code - GLFW_KEY_F1 + 1);
    return kNames.contains(code) ? kNames.at(code) : "";
}

/// Nothing for a chord that belongs to the desktop, such as Alt+Tab. Shift alone is no chord.
std::optional<std::string> chordOf(int modifiers) {
    const int held = modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_ALT | GLFW_MOD_SUPER);
    if (held == 0) return "";
    if (held != (platform::usesCommandKey() ? GLFW_MOD_SUPER : GLFW_MOD_CONTROL)) return std::nullopt;
    return (modifiers & GLFW_MOD_SHIFT) != 0 ? "Ctrl+Shift+" : "Ctrl+";
}

const Action* actionWithKey(const std::string& key, InHand inHand) {
    const Action* found = nullptr;
    for (const Action& row : actions()) {
        const bool applies = row.needs <= inHand && std::ranges::count(row.keys, key) > 0;
        if (applies && (found == nullptr || row.needs > found->needs)) found = &row;
    }
    return found;
}

}  // namespace

const Action* actionFor(const input::Key& key, InHand inHand) {
    const std::optional<std::string> chord = chordOf(key.modifiers);
    const std::string name = nameOfKey(key.code);
    if (!chord || name.empty()) return nullptr;
    // Shift changes a key's meaning only where the table gives it one.
    const bool shifted = chord->empty() && (key.modifiers & GLFW_MOD_SHIFT) != 0;
    const Action* found = shifted ? actionWithKey("Shift+" + name, inHand) : nullptr;
    if (found == nullptr) found = actionWithKey(*chord + name, inHand);
    return found != nullptr && (found->repeats || !key.repeat) ? found : nullptr;
}

const Action* actionFor(const input::Character& character, InHand inHand) {
    const bool symbol = character.codePoint < 128 && std::ispunct(static_cast<int>(character.codePoint)) != 0;
    return symbol ? actionWithKey({static_cast<char>(character.codePoint)}, inHand) : nullptr;
}

std::optional<Mode> modeFor(const input::Key& key) {
    const int digit = key.code - (key.code >= GLFW_KEY_KP_1 ? GLFW_KEY_KP_1 : GLFW_KEY_1);
    if (chordOf(key.modifiers) != "" || digit < 0 || digit >= std::ssize(modes())) return std::nullopt;
    return modes()[digit].mode;
}

void addKey(std::string& list, std::string_view key) {
    if (!list.empty() && !key.empty()) list += std::ispunct(list.back()) != 0 ? " and " : ", ";
    list += key;
}

std::string_view keysTurning(std::string_view parameter) {
    static const auto kKeys = [] {
        std::map<std::string_view, std::string> keys;
        for (const Action& row : actions()) {
            if (!row.turns.empty()) addKey(keys[row.turns], row.keys[0]);
        }
        return keys;
    }();
    return kKeys.contains(parameter) ? std::string_view(kKeys.at(parameter)) : "";
}

std::string keyLabel(std::string_view keys) {
    std::string label(keys);
    for (std::size_t at = 0; platform::usesCommandKey() && (at = label.find("Ctrl")) != std::string::npos;) {
        label.replace(at, 4, "Cmd");
    }
    return label;
}

}  // namespace chromalife::ui
