#pragma once

namespace chromalife::ui {

/// The keys and the mouse.
struct HelpDialog {
    /// Returns whether it stays open.
    static bool draw();
};

}  // namespace chromalife::ui
