#pragma once

#include <array>

#include "ui/tasks/export_choices.hpp"
#include "ui/tasks/frame_preview_task.hpp"

namespace chromalife::ui {

/// The export dialog's previews of the frame, and its choice of a camera's move. While one end of a move is being
/// looked for, the dialog stands aside, and the window is the viewfinder.
class ExportCamera {
public:
    /// A view that was being looked for when the last dialog closed is taken to be the present one.
    ExportCamera(TaskRunner& tasks, ExportChoices& choices, const app::Session& session);

    bool looking() const { return choices_.move && choices_.move->choosing != nullptr; }

    void drawRow(const app::Session& session, bool enabled);
    /// One above the other, each in a box of this width. `icon` is what Framing::Icon shows.
    void drawPreviews(const app::Session& session, Framing framing, Size size, const formats::Image& icon, float width);
    /// In place of the dialog, while looking().
    void drawViewfinder(const app::Session& session, Size size);
    /// Ends the looking, with the present view.
    void takeView(const app::Session& session);

private:
    ExportChoices& choices_;
    std::array<std::shared_ptr<FramePreviewTask>, 2> previews_;
};

}  // namespace chromalife::ui
