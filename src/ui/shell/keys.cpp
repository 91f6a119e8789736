#include "ui/shell/keys.hpp"

#include <GLFW/glfw3.h>

#include <vector>

#include "platform/system.hpp"

namespace chromalife::ui {
namespace {

enum class Chord { Plain, Control, ControlShift };

struct Binding {
    int key;
    Request request;
    Chord chord = Chord::Plain;
    bool repeats = false;
};

const std::vector<Binding>& bindings() {
    namespace command = app::command;
    static const std::vector<Binding> table{
        {GLFW_KEY_ENTER, command::NewWorld{}},
        {GLFW_KEY_KP_ENTER, command::NewWorld{}},
        {GLFW_KEY_SPACE, Action::TogglePause},
        {GLFW_KEY_UP, command::Faster{}, Chord::Plain, true},
        {GLFW_KEY_DOWN, command::Slower{}, Chord::Plain, true},
        {GLFW_KEY_RIGHT, command::StepOnce{}, Chord::Plain, true},
        {GLFW_KEY_LEFT, command::StepBack{}, Chord::Plain, true},
        {GLFW_KEY_S, command::ShrinkCells{}},
        {GLFW_KEY_G, command::GrowCells{}},
        {GLFW_KEY_D, Action::PrintStatus},
        {GLFW_KEY_H, Action::Help},
        {GLFW_KEY_TAB, Action::ToggleOverlay},
        {GLFW_KEY_F6, Action::FocusOverlay},
        {GLFW_KEY_F11, Action::ToggleFullscreen},
        {GLFW_KEY_F12, Action::Screenshot},
        {GLFW_KEY_ESCAPE, Action::Cancel},
        {GLFW_KEY_P, Action::TogglePersistence},
        {GLFW_KEY_M, Action::ToggleMutation},
        {GLFW_KEY_W, command::ToggleWrap{}},
        {GLFW_KEY_C, command::Repaint{}},
        {GLFW_KEY_F, command::Fit{}},
        {GLFW_KEY_L, Action::ToggleGridLines},
        {GLFW_KEY_I, Action::Identify},
        {GLFW_KEY_K, Action::Compare},
        {GLFW_KEY_B, Tool::Draw},
        {GLFW_KEY_E, Tool::Erase},
        {GLFW_KEY_V, Tool::Select},
        {GLFW_KEY_DELETE, Edit::ClearSelection},
        {GLFW_KEY_BACKSPACE, Edit::ClearSelection},
        {GLFW_KEY_N, Edit::FillSelection},
        {GLFW_KEY_R, Edit::Rotate},
        {GLFW_KEY_X, Edit::FlipAcross},
        {GLFW_KEY_Y, Edit::FlipDown},
        {GLFW_KEY_O, Action::Open, Chord::Control},
        {GLFW_KEY_S, Action::Save, Chord::Control},
        {GLFW_KEY_E, Action::Export, Chord::Control},
        {GLFW_KEY_A, Edit::SelectAll, Chord::Control},
        {GLFW_KEY_X, Edit::Cut, Chord::Control},
        {GLFW_KEY_C, Edit::Copy, Chord::Control},
        {GLFW_KEY_V, Edit::Paste, Chord::Control},
        {GLFW_KEY_Z, command::Undo{}, Chord::Control, true},
        {GLFW_KEY_Z, command::Redo{}, Chord::ControlShift, true},
        {GLFW_KEY_Q, Action::Quit, Chord::Control},
    };
    return table;
}

/// Nothing for a chord that belongs to the desktop, such as Alt+Tab. Shift alone changes no key's meaning.
std::optional<Chord> chordOf(int modifiers) {
    const int held = modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_ALT | GLFW_MOD_SUPER);
    if (held == 0) return Chord::Plain;
    if (held != (platform::usesCommandKey() ? GLFW_MOD_SUPER : GLFW_MOD_CONTROL)) return std::nullopt;
    return (modifiers & GLFW_MOD_SHIFT) != 0 ? Chord::ControlShift : Chord::Control;
}

}  // namespace

std::optional<Request> requestFor(const input::Key& key) {
    const std::optional<Chord> chord = chordOf(key.modifiers);
    if (!key.down || !chord) return std::nullopt;
    for (const Binding& binding : bindings()) {
        if (binding.key == key.code && binding.chord == *chord && (binding.repeats || !key.repeat)) {
            return binding.request;
        }
    }
    const int digit = key.code - (key.code >= GLFW_KEY_KP_1 ? GLFW_KEY_KP_1 : GLFW_KEY_1);
    if (*chord == Chord::Plain && digit >= 0 && digit < std::ssize(modes())) return modes()[digit].mode;
    return std::nullopt;
}

std::optional<Request> requestFor(const input::Character& character) {
    if (character.codePoint == '?') return Action::Help;
    if (character.codePoint == '[') return Edit::ShrinkBrush;
    if (character.codePoint == ']') return Edit::GrowBrush;
    return std::nullopt;
}

std::string keyLabel(std::string_view keys) {
    if (platform::usesCommandKey() && keys.starts_with("Ctrl")) return "Cmd" + std::string(keys.substr(4));
    return std::string(keys);
}

}  // namespace chromalife::ui
