#include "ui/tasks/export_choices.hpp"

#include <cmath>

#include "export/world_film.hpp"
#include "world/view.hpp"

namespace chromalife::ui {

int ExportChoices::usualFps(double intervalMs) const {
    const int usual = exporting::defaultFps(kind);
    if (kind != exporting::Kind::Gif || step || intervalMs < 1000.0 / exporting::kFastestGifFps) return usual;
    return std::max(static_cast<int>(std::lround(1000 / intervalMs)), usual);
}

render::Camera viewWithoutPanels(const app::Session& session) {
    render::Camera camera = session.picture().camera;
    const WideRect& cells = session.time().census().bounds;
    if (!session.viewport().fillingCellSize().has_value() && !cells.empty() &&
        WideRect(camera.visibleCells()).contains(cells))
        camera.centre = render::middleOf(cells);
    return camera;
}

render::Camera cropped(render::Camera view, exporting::Kind kind, Size size) {
    const Size frame = exporting::frameSizeFor(kind, size);
    const double scale = std::max(1.0 * frame.width / view.viewport.width, 1.0 * frame.height / view.viewport.height);
    const bool sameScale = size == view.viewport && kind != exporting::Kind::Ico;
    if (!sameScale) view.cellSize = std::clamp(view.cellSize * scale, kSmallestCellSize, kLargestCellSize);
    view.viewport = frame;
    return view;
}

void aimAtCells(render::Camera& camera, exporting::Kind kind, const Grid& grid, const WideRect& bounds) {
    if (kind == exporting::Kind::Ico) {
        exporting::aimForIcon(camera, bounds);
    } else {
        fitCamera(camera, grid, bounds, {0, 0, camera.viewport.width, camera.viewport.height});
    }
}

}  // namespace chromalife::ui
