#include "ui/panels/gallery_panel.hpp"

#include "ui/panels/mode_strip.hpp"
#include "ui/widgets/tiles.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {

void GalleryPanel::drawPresets(Host& /*host*/, TaskRunner& /*tasks*/) {
    drawTiles("presets", {}, 2);
}

void GalleryPanel::draw(Host& host, TaskRunner& tasks) {
    beginList("presets", modeStripHeight());
    drawPresets(host, tasks);
    ImGui::EndChild();
    drawModeStrip(host);
}

}  // namespace chromalife::ui
