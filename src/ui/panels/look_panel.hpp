#pragma once

#include "ui/panels/palette_picker.hpp"
#include "ui/previews/look_preview_task.hpp"

namespace chromalife::ui {

/// How the world is drawn: looks and palettes.
class LookPanel {
public:
    void draw(Host& host, TaskRunner& tasks);
    /// For a pass in which it is not drawn.
    void hide() {
        if (previews_) previews_->wantNone();
    }

private:
    void drawLooks(Host& host);

    std::shared_ptr<LookPreviewTask> previews_;
    NameRow name_{CatalogueRequest::Kind::Look};
    PalettePicker palettes_;
};

}  // namespace chromalife::ui
