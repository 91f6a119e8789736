#pragma once

#include <variant>

#include "ui/panels/file_dialog.hpp"
#include "ui/panels/help_dialog.hpp"
#include "ui/panels/notices.hpp"
#include "ui/panels/prompts.hpp"
#include "ui/panels/share_dialog.hpp"
#include "ui/panels/side_panel.hpp"

namespace chromalife::ui {

/// Everything that is drawn over the world, and where it goes.
class Overlay {
public:
    using Dialog = std::variant<std::monostate, HelpDialog, ShareDialog, FileDialog>;

    explicit Overlay(bool shown) : shown_(shown) {}

    /// Call in a pass of the Gui. `opacity` is that of the bar and the panel.
    void draw(Host& host, float opacity);
    /// When it next changes by itself, in app::secondsNow().
    double nextChange() const;
    /// The part of the framebuffer that the bar and the panel leave to the world.
    Rect freeArea(Size framebuffer) const;

    /// Of the bar and the panel. Dialogs and notices show regardless.
    bool shown() const { return shown_; }
    void setShown(bool shown) { shown_ = shown; }
    /// Shows the panel, and puts the keyboard's focus there unless a dialog is open.
    void focus();

    void post(app::Notice notice) { notices_.post(std::move(notice)); }

    void show(Dialog dialog) { dialog_ = std::move(dialog); }
    template <typename Kind>
    bool showing() const {
        return std::holds_alternative<Kind>(dialog_);
    }
    /// Returns whether there was one.
    bool closeDialog() { return !std::holds_alternative<std::monostate>(std::exchange(dialog_, {})); }

private:
    struct Layout {
        ImRect bar;
        ImRect panel;
        ImRect free;
    };
    Layout layOut(ImVec2 display) const;

    bool shown_;
    bool panelShown_ = true;
    SidePanel panel_;
    Prompts prompts_;
    Notices notices_;
    Dialog dialog_;
};

}  // namespace chromalife::ui
