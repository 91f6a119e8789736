#pragma once

#include "ui/tasks/task.hpp"

namespace chromalife::ui {

/// What a newcomer sees first: the presets, as pictures that scroll, over the colour modes, which stay in view.
class GalleryPanel {
public:
    void draw(Host& host, TaskRunner& tasks);
    /// For a pass in which it is not drawn.
    void hide() {}

private:
    void drawPresets(Host& host, TaskRunner& tasks);
};

}  // namespace chromalife::ui
