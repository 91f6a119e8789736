#include "ui/panels/gallery_panel.hpp"

#include "ui/panels/mode_strip.hpp"
#include "ui/widgets/tiles.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {

void GalleryPanel::drawPresets(Host& host) {
    const app::PresetControl& presets = host.session().presets();
    const std::vector<Preset>& all = presets.library().all();
    const std::optional<std::string>& on = presets.on();
    const bool changed = std::exchange(on_, on) != on;
    std::vector<Tile> tiles{{"No preset", "Your own settings, and a world that rolls what is not pinned", nullptr,
                             !presets.borrowed(), Icon::Dice}};
    for (const Preset& preset : all)
        tiles.push_back({preset.title, preset.description, pictures_->pictureOf(preset), preset.name == on});

    const TileEvents events = drawTiles("presets", tiles, compact() ? 3 : 2, changed && !compact());
    if (events.pressed)
        host.send(app::command::ChoosePreset{*events.pressed > 0 ? std::optional(all[*events.pressed - 1].name)
                                                                 : std::nullopt});
    std::vector<Preset> inView;
    for (const std::size_t index : events.inView) {
        if (index > 0) inView.push_back(all[index - 1]);
    }
    pictures_->want(std::move(inView));
}

void GalleryPanel::hide() {
    if (pictures_) pictures_->want({});
}

void GalleryPanel::draw(Host& host, TaskRunner& tasks) {
    if (!pictures_) pictures_ = tasks.start<PresetPictureTask>();
    if (compact()) {
        // There is too little height for a list between fixed rows, so the whole tab scrolls.
        drawModeStrip(host);
        section("Presets");
        drawPresets(host);
        return name_.draw(host);
    }
    name_.draw(host);
    beginList("presets", modeStripHeight());
    drawPresets(host);
    ImGui::EndChild();
    drawModeStrip(host);
}

}  // namespace chromalife::ui
