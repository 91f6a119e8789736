#include "ui/previews/look_preview_task.hpp"

#include <cmath>

#include "library/library.hpp"

namespace chromalife::ui {
namespace {

/// So few that the cells are large enough to show their shapes.
constexpr int kPreviewRows = 10;
constexpr int kPreviewGenerations = 19;

/// An oscillator of the picture's own shape, with half of the palette across it.
Scene previewScene() {
    constexpr Size kGrid{40, 24};
    const CellMap& seed = library::find("pentadecathlon")->pattern.cells;
    const ColourSettings colour{.mode = Mode::BlendWheel, .persistence = true};
    return {
        .grid = {Edges::Wrap, kGrid}, .laws = {.colour = colour}, .cells = seed.moved({-5, -1}).painted([](Point cell) {
            return Colour{static_cast<std::uint16_t>(kHueTurn * (cell.x + 14) / 17), kMiddleTone, kFullChroma};
        })};
}

}  // namespace

void LookPreviewTask::want(const std::vector<render::Look>& looks, const render::Palette& palette, Size size) {
    const render::Camera camera{
        .centre = {0, 0.5}, .cellSize = std::round(1.0 * size.height / kPreviewRows), .viewport = size};
    wanted_.clear();
    for (const render::Look& look : looks)
        wanted_.push_back({.camera = camera, .look = look, .palette = palette, .gridLines = look.gridLines});
}

const ImageTexture* LookPreviewTask::pictureOf(const render::Look& look) const {
    const auto found = previews_.find(look.name);
    return found != previews_.end() ? &found->second.texture : nullptr;
}

const render::Picture* LookPreviewTask::firstStale() const {
    const auto found = std::ranges::find_if(wanted_, [&](const render::Picture& picture) {
        const auto drawn = previews_.find(picture.look.name);
        return drawn == previews_.end() || drawn->second.picture != picture;
    });
    return found != wanted_.end() ? &*found : nullptr;
}

bool LookPreviewTask::work(const TaskContext& context) {
    const render::Picture* picture = firstStale();
    if (picture == nullptr) return false;
    if (!renderer_) renderer_.emplace(context.device);

    // The world is so small that the CPU steps it sooner than a kernel could be compiled.
    World world(EngineFactory(nullptr, referenceEngineType().name, {}), previewScene());
    for (int generation = 0; generation < kPreviewGenerations; ++generation) {
        if (picture->look.hasMemory()) renderer_->observe(world.subject(), *picture);
        world.engine().step(1);
    }
    const formats::Image image{picture->camera.viewport, render::drawToPixels(*renderer_, world.subject(), *picture)};
    previews_.insert_or_assign(picture->look.name, Preview{*picture, ImageTexture(image)});
    return true;
}

}  // namespace chromalife::ui
