#pragma once

#include "ui/host.hpp"
#include "ui/widgets/imgui_compat.hpp"

namespace chromalife::ui {

/// One is open at a time, over everything else. Closing it destroys it, which cancels its work.
class Dialog {
public:
    virtual ~Dialog() = default;

    /// Returns whether it stays open.
    virtual bool draw(Host& host) = 0;
    /// Whether it takes every key.
    virtual bool holdsKeyboard() const { return false; }
    /// Enter was pressed while it does not hold the keyboard. Returns whether it stays open.
    virtual bool answer(const Host& /*host*/) { return false; }
    /// When it next changes by itself, apart from its tasks, in secondsNow().
    virtual double nextChange() const { return kNoTimeLimit; }
};

/// A card in the middle of a dimmed window. Its size is in unscaled pixels, and a height of 0 fits the content.
/// Returns false if the user closed it. Either way, end it with ImGui::End().
bool beginDialog(const char* title, ImVec2 size);
/// Whether the present dialog is as narrow as an upright phone, and should stack what it has side by side.
bool dialogIsNarrow();

}  // namespace chromalife::ui
