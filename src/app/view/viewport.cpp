#include "app/view/viewport.hpp"

#include <cmath>

#include "world/view.hpp"

namespace chromalife::app {

Viewport::Viewport(Document& document, render::Picture picture, const Rect& free, bool calm)
    : document_(document),
      picture_(std::move(picture)),
      free_(free),
      soupCellSize_(picture_.camera.cellSize),
      calm_(calm) {
    matchRule();
    document.replaced.connect([this](Replacement why) {
        matchRule();
        if (why == Replacement::Rolled || why == Replacement::Opened) following_ = false;
    });
    document.recalled.connect([this](const CameraPose& pose, bool elsewhere) { recall(pose, elsewhere); });
}

View Viewport::view() const {
    return viewOf(picture_, document_.time().intervalMs());
}

Size Viewport::sizeFilling(double cellSize, const Rule& rule) const {
    return render::Camera{.cellSize = cellSize, .viewport = picture_.camera.viewport, .hexagonal = rule.hexagonal()}
        .cellsFilling();
}

void Viewport::showFilling(double cellSize) {
    picture_.camera.cellSize = soupCellSize_ = cellSize;
    picture_.camera.fillWith(Rect::centred(picture_.camera.cellsFilling()));
    fillingCellSize_ = world().grid().finite() ? std::optional(cellSize) : std::nullopt;
    following_ = false;
}

void Viewport::recall(const CameraPose& pose, bool movesCamera) {
    if (movesCamera) {
        picture_.camera.centre = pose.centre;
        picture_.camera.cellSize = pose.cellSize;
    }
    fillingCellSize_ = pose.fillingCellSize;
    // The window may have another size by now.
    if (fillingCellSize_ && sizeFilling(*fillingCellSize_, world().laws().rule) != world().grid().size) {
        stopFilling();
        apply(command::Fit{});
    }
}

std::vector<std::string> Viewport::show(const Scene& scene) {
    stopFilling();
    if (scene.view) return applyView(picture_, *scene.view);
    fitCamera(picture_.camera, scene.grid, scene.soup ? Rect::centred(scene.soup->size) : scene.cells.bounds(), free_);
    return {};
}

void Viewport::resize(const command::SetViewport& to) {
    picture_.camera.viewport = to.size;
    free_ = to.free;
}

void Viewport::apply(const command::Zoom& command) {
    if (std::isnan(command.factor)) return;
    // Far enough out to see all of a finite grid as a speck, and no further.
    const Size size = world().grid().rect().size();
    const double smallest = std::min(64.0 / std::max(size.width, size.height), picture_.camera.cellSize);
    picture_.camera.zoomTo(std::max(picture_.camera.cellSize * command.factor, smallest), command.pixel);
    following_ = false;
}

void Viewport::apply(const command::Pan& command) {
    picture_.camera.panBy(command.pixels);
    following_ = false;
}

void Viewport::apply(command::Fit /*command*/) {
    const Rect bounds = world().engine().census().bounds;
    const bool spreadOut = bounds.empty() || 4 * bounds.size().area() > world().grid().size.area();
    if (fillingCellSize_ && spreadOut) {
        showFilling(*fillingCellSize_);
    } else {
        fitCamera(picture_.camera, world().grid(), bounds, free_);
    }
}

void Viewport::apply(const command::CentreOn& command) {
    constexpr double kPlainCellSize = 12;
    if (!kWholePlane.contains(command.cell)) return;
    render::Camera& camera = picture_.camera;
    camera.fit({command.cell.x, command.cell.y, 1, 1}, free_, std::max(camera.cellSize, kPlainCellSize));
    following_ = false;
}

void Viewport::advance(double elapsedSeconds) {
    constexpr double kFollowSeconds = 0.35;
    const Rect& bounds = document_.time().census().bounds;
    gliding_ = false;
    if (!following_ || bounds.empty()) return;
    render::Camera& camera = picture_.camera;
    render::Camera target = camera;
    fitCamera(target, Grid{}, bounds, free_);
    // It zooms out to keep all in view, but in only when there is much room, or an oscillator would make it pump.
    const bool zooms = target.cellSize < camera.cellSize || target.cellSize > 2.5 * camera.cellSize;
    const double share = 1 - std::exp(-elapsedSeconds / kFollowSeconds);
    const double zoom = zooms ? std::pow(target.cellSize * 0.9 / camera.cellSize, share) : 1;
    camera.cellSize = std::max(camera.cellSize * zoom, kSmallestCellSize);

    const glm::dvec2 lag = camera.toPicture(target.centre - camera.centre) * camera.cellSize;
    const double lagPixels = std::hypot(lag.x, lag.y);
    // A fast ship must not outrun the easing.
    const double longestLag = std::min(camera.viewport.width, camera.viewport.height) / 4.0;
    camera.panBy(-lag * std::max(share, lagPixels > longestLag ? 1 - longestLag / lagPixels : 0));
    gliding_ = zooms || lagPixels > 0.5;
}

}  // namespace chromalife::app
