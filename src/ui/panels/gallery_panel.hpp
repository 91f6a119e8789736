#pragma once

#include "ui/panels/name_row.hpp"
#include "ui/previews/preset_picture_task.hpp"

namespace chromalife::ui {

/// What a newcomer sees first: the presets, as pictures that scroll, over the colour modes, which stay in view.
class GalleryPanel {
public:
    void draw(Host& host, TaskRunner& tasks);
    /// For a pass in which it is not drawn.
    void hide();

private:
    void drawPresets(Host& host);

    std::shared_ptr<PresetPictureTask> pictures_;
    NameRow name_{CatalogueRequest::Kind::Preset};
    std::optional<std::string> on_;  ///< As of the pass before.
};

}  // namespace chromalife::ui
