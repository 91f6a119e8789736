#pragma once

#include <variant>

#include "ui/bars/timeline_row.hpp"
#include "ui/canvas/cell_card.hpp"
#include "ui/canvas/identify_card.hpp"
#include "ui/canvas/notices.hpp"
#include "ui/canvas/prompts.hpp"
#include "ui/dialogs/compare_dialog.hpp"
#include "ui/dialogs/export_dialog.hpp"
#include "ui/dialogs/file_dialog.hpp"
#include "ui/dialogs/help_dialog.hpp"
#include "ui/dialogs/share_dialog.hpp"
#include "ui/panels/side_panel.hpp"

namespace chromalife::ui {

/// Everything that is drawn over the world, and where it goes.
class Overlay {
public:
    using Dialog = std::variant<std::monostate, HelpDialog, ShareDialog, FileDialog, ExportDialog, CompareDialog>;

    explicit Overlay(bool shown) : shown_(shown) {}

    /// Call in a pass of the Gui. `opacity` is that of the bar and the panel.
    void draw(Host& host, float opacity);
    /// Call once a frame, outside a pass: does a slice of any export, comparison or identification. `renderer` is the
    /// window's.
    void work(Host& host, gl::Device& device, render::Renderer& renderer);
    /// Whether any of those is under way.
    bool working() const;
    /// When it next changes by itself, in secondsNow().
    double nextChange() const;
    /// The part of the framebuffer that the bar, the tools and the panel leave to the world.
    Rect freeArea(Size framebuffer) const;

    /// Of the bar and the panel. Dialogs and notices show regardless.
    bool shown() const { return shown_; }
    void setShown(bool shown) { shown_ = shown; }
    /// Shows the panel, and puts the keyboard's focus there unless a dialog is open.
    void focus();

    void post(app::Notice notice) { notices_.post(std::move(notice)); }

    void identify(const Host& host) { identify_.start(host.session().world(), host.tools().selection); }

    /// Returns whether its card was showing.
    bool closeIdentity() { return identify_.close(); }
    const ExportDialog::Choices& exportChoices() const { return exportChoices_; }

    void show(Dialog dialog) { dialog_ = std::move(dialog); }
    template <typename Kind>
    bool showing() const {
        return std::holds_alternative<Kind>(dialog_);
    }
    /// Whether the open dialog takes every key.
    bool holdsKeyboard() const { return showing<FileDialog>() || showing<ExportDialog>() || showing<CompareDialog>(); }
    /// Returns whether there was one. Closing a dialog cancels its work.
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
    bool panelDrawn_ = false;  ///< In the last pass.
    SidePanel panel_;
    TimelineRow timeline_;
    CellCard cellCard_;
    IdentifyCard identify_;
    Prompts prompts_;
    Notices notices_;
    Dialog dialog_;
    ExportDialog::Choices exportChoices_;
};

}  // namespace chromalife::ui
