#pragma once

#include "ui/bars/timeline_row.hpp"
#include "ui/canvas/cell_card.hpp"
#include "ui/canvas/identify_card.hpp"
#include "ui/canvas/key_hints.hpp"
#include "ui/canvas/notes_card.hpp"
#include "ui/canvas/notices.hpp"
#include "ui/canvas/prompts.hpp"
#include "ui/dialogs/dialog.hpp"
#include "ui/layout/layout.hpp"
#include "ui/panels/side_panel.hpp"
#include "ui/settings/settings.hpp"
#include "ui/shell/living_icon.hpp"
#include "ui/shell/preview.hpp"
#include "ui/tasks/export_task.hpp"

namespace chromalife::ui {

class FilePreviewTask;

/// Everything that is drawn over the world, and where it goes.
class Overlay {
public:
    enum class Place {
        OverPicture,
        Nowhere,        ///< The picture is clean. No dialog opens, and notices are dropped.
        AroundPreview,  ///< In a window of its own.
    };

    /// One that starts hidden gives no `hints`.
    Overlay(bool shown, bool hints) : shown_(shown), hints_(shown && hints) {}

    /// Call in a pass of the Gui. `opacity` is that of the bar and the panel.
    void draw(Host& host, float opacity);
    /// Call once a frame, outside a pass: gives each task a slice. `renderer` is the window's.
    void work(Host& host, gl::Device& device, render::Renderer& renderer) {
        unshown_ |= tasks_.work({host.session(), host, device, renderer});
    }
    /// Whether an export, a comparison or an identification is under way.
    bool working() const { return tasks_.busy(); }
    /// When it next changes by itself, in secondsNow().
    double nextChange() const;
    /// At least one pixel, with the part that the bar, the tools and the panel leave to the world.
    app::command::SetViewport viewportIn(Size framebuffer) const;

    Place place() const { return place_; }
    void setPlace(Place place);
    /// As of the last pass. Unset unless the overlay is around one.
    const std::optional<Preview>& preview() const { return preview_; }

    /// Of the bar, the panel and titles. Dialogs and other notices show regardless.
    bool shown() const { return shown_; }
    void setShown(bool shown);
    bool inSight() const { return shown_ && place_ != Place::Nowhere; }
    bool givesHints() const { return !hints_.left().empty(); }
    /// Shows the panel, and puts the keyboard's focus there unless a dialog is open.
    void focus();
    void turnToShow() { panel_.turnToShow(); }

    void post(app::Notice notice);
    /// The user has worked the action or the parameter of this name, and needs no hint of it.
    void noteUse(std::string_view name) { hints_.noteUse(name); }

    /// Where the last pass showed the ghost, if it did.
    std::optional<Point> ghostAt() const { return ghostAt_; }

    void identify(const Host& host) { identify_.start(tasks_, host.session().world(), host.tools().selection); }
    void toggleNotes(const Host& host) { notes_.toggle(host.session().world()); }
    /// Closes the identity or else the notes. Returns whether either was showing.
    bool closeCard() { return identify_.close() || notes_.close(); }

    void show(std::unique_ptr<Dialog> dialog) {
        if (place_ != Place::Nowhere) dialog_ = std::move(dialog);
    }
    void showOpen(const Settings& settings);
    /// `icon` is null where windows have none.
    void showExport(const Host& host, const LivingIcon* icon);
    /// The same, set for a video of the open show.
    void showExportOfShow(const Host& host);
    /// Throws InputError if the world is too large, or is not on the GPU.
    void showComparison(const app::Session& session);
    template <typename Kind = Dialog>
    bool showing() const {
        return dynamic_cast<const Kind*>(dialog_.get()) != nullptr;
    }
    /// Whether the open dialog takes every key.
    bool holdsKeyboard() const { return dialog_ && dialog_->holdsKeyboard(); }
    /// Returns whether there was one.
    bool closeDialog() { return std::exchange(dialog_, nullptr) != nullptr; }
    /// Gives it the Enter key. Returns whether there was one.
    bool answerDialog(const Host& host);

private:
    Layout layoutIn(Size display) const;
    bool& panelShown() { return compact() ? sheetShown_ : panelShown_; }
    void drawBarsAndPanel(Host& host, const Layout& layout, bool visible);
    /// What belongs to the world: the brush, the selection and the ghost.
    void drawOnPicture(const Host& host, const ImRect& area, bool visible);

    Place place_ = Place::OverPicture;
    std::optional<Preview> preview_;
    std::optional<Point> ghostAt_;
    bool shown_;
    KeyHints hints_;
    bool panelShown_ = true;
    bool sheetShown_ = false;  ///< The same in a compact form, where the panel hides much of the world.
    bool hadGhost_ = false;    ///< In the last pass.
    TaskRunner tasks_;
    bool unshown_ = false;  ///< A task has done something since the last pass.
    SidePanel panel_;
    TimelineRow timeline_;
    CellCard cellCard_;
    IdentifyCard identify_;
    NotesCard notes_;
    Prompts prompts_;
    Notices notices_;
    ExportChoices exportChoices_;
    std::filesystem::path offeredSound_;  ///< What was playing when the export dialog last opened.
    std::shared_ptr<FilePreviewTask> filePreviews_;
    std::unique_ptr<Dialog> dialog_;
};

}  // namespace chromalife::ui
