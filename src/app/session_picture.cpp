// The commands that change the camera and the look, and the resizing of a world that fills the window.
#include <array>
#include <cmath>

#include "app/session.hpp"

namespace chromalife::app {
namespace {

constexpr auto kCellSizes = std::to_array<double>({1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 32, 48, 64, 96, 128});
/// Window managers often resize a window just after it opens. A soup is then sown again, to leave no bare margin.
constexpr double kSettlingSeconds = 1;
constexpr double kDragPauseSeconds = 0.5;
constexpr double kFollowSeconds = 0.35;

double largerCellSize(double size) {
    if (size < 1) return std::min(2 * size, 1.0);
    const auto larger = std::upper_bound(kCellSizes.begin(), kCellSizes.end(), size);
    return larger == kCellSizes.end() ? size : *larger;
}

double smallerCellSize(double size) {
    if (size <= 1) return size / 2;
    return *std::prev(std::lower_bound(kCellSizes.begin(), kCellSizes.end(), size));
}

glm::dvec2 middleOf(Size viewport) {
    return glm::dvec2(viewport.width, viewport.height) / 2.0;
}

}  // namespace

Size Session::sizeFilling(Size viewport, double cellSize, const Rule& rule) {
    return render::Camera{.cellSize = cellSize, .viewport = viewport, .hexagonal = rule.hexagonal()}.cellsFilling();
}

void Session::matchCameraToRule() {
    picture_.camera.hexagonal = world().laws().rule.hexagonal();
}

void Session::showFilling(double cellSize) {
    picture_.camera.cellSize = soupCellSize_ = cellSize;
    picture_.camera.fillWith(Rect::centred(picture_.camera.cellsFilling()));
    now_.fillingCellSize = world().grid().finite() ? std::optional(cellSize) : std::nullopt;
    following_ = false;
}

void Session::fill(double cellSize, bool undoable) {
    const Grid kind = world().grid().finite() ? world().grid() : Grid{Edges::Wrap};
    const Grid grid = kind.resized(sizeFilling(picture_.camera.viewport, cellSize, world().laws().rule));
    if (grid != world().grid()) regrid({grid, world().laws().rule}, undoable);
    showFilling(cellSize);
}

void Session::apply(const command::SetViewport& command) {
    // A minimised window may report no size at all.
    if (command.size.area() <= 0) return;
    freeArea_ = command.free;
    if (std::exchange(picture_.camera.viewport, command.size) == command.size || !fillsWindow()) return;

    const double cellSize = *now_.fillingCellSize;
    if (ageSeconds_ < kSettlingSeconds && world().recipe() && !canUndo()) {
        const Grid grid = world().grid().resized(sizeFilling(command.size, cellSize, world().laws().rule));
        const Soup soup{grid.size, world().recipe()->density};
        replaceWorld(World(engines_, {.grid = grid, .laws = world().laws(), .soup = soup}), false);
        showFilling(cellSize);
        return;
    }
    // A drag of the window's edge is one step of undo.
    const Size before = world().grid().size;
    const bool dragging = lastResizeSeconds_ && ageSeconds_ - *lastResizeSeconds_ < kDragPauseSeconds;
    fill(cellSize, !dragging);
    if (dragging || world().grid().size != before) lastResizeSeconds_ = ageSeconds_;
}

void Session::apply(const command::SetFillsWindow& command) {
    if (command.fills) {
        fill(std::max(picture_.camera.cellSize, 1.0));
    } else {
        now_.fillingCellSize.reset();
    }
}

void Session::apply(const command::Zoom& command) {
    if (std::isnan(command.factor)) return;
    // Far enough out to see all of a finite grid as a speck, and no further.
    const Size size = world().grid().rect().size();
    const double smallest = std::min(64.0 / std::max(size.width, size.height), picture_.camera.cellSize);
    picture_.camera.zoomTo(std::max(picture_.camera.cellSize * command.factor, smallest), command.pixel);
    following_ = false;
}

void Session::apply(const command::Pan& command) {
    picture_.camera.panBy(command.pixels);
    following_ = false;
}

void Session::apply(const command::SetCellSize& command) {
    if (std::isnan(command.pixels)) return;
    if (fillsWindow()) {
        fill(std::clamp(command.pixels, std::min(1.0, *now_.fillingCellSize), kLargestCellSize));
    } else {
        apply(command::Zoom{command.pixels / picture_.camera.cellSize, middleOf(picture_.camera.viewport)});
    }
}

void Session::apply(command::GrowCells /*command*/) {
    apply(command::SetCellSize{largerCellSize(now_.fillingCellSize.value_or(picture_.camera.cellSize))});
}

void Session::apply(command::ShrinkCells /*command*/) {
    apply(command::SetCellSize{smallerCellSize(now_.fillingCellSize.value_or(picture_.camera.cellSize))});
}

void Session::apply(command::Fit /*command*/) {
    const Rect bounds = world().engine().census().bounds;
    const bool spreadOut = bounds.empty() || 4 * bounds.size().area() > world().grid().size.area();
    if (fillsWindow() && spreadOut) {
        showFilling(*now_.fillingCellSize);
    } else {
        fitCamera(picture_.camera, world().grid(), bounds, freeArea_);
    }
}

void Session::apply(const command::CentreOn& command) {
    constexpr double kPlainCellSize = 12;
    if (!kWholePlane.contains(command.cell)) return;
    render::Camera& camera = picture_.camera;
    camera.fit({command.cell.x, command.cell.y, 1, 1}, freeArea_, std::max(camera.cellSize, kPlainCellSize));
    following_ = false;
}

void Session::apply(const command::SetFollowing& command) {
    cameraMoving_ = following_ = command.follows;
}

void Session::follow(double elapsedSeconds) {
    cameraMoving_ = false;
    if (census().bounds.empty()) return;
    render::Camera& camera = picture_.camera;
    render::Camera target = camera;
    fitCamera(target, Grid{}, census().bounds, freeArea_);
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
    cameraMoving_ = zooms || lagPixels > 0.5;
}

void Session::apply(const command::SetGridLines& command) {
    picture_.gridLines = command.shown;
}

void Session::apply(const command::SetLook& command) {
    const bool another = command.look.name != picture_.look.name;
    picture_.look = command.look;
    if (!another) return;
    picture_.gridLines = command.look.gridLines;
    if (command.look.cellSize) apply(command::SetCellSize{*command.look.cellSize});
}

void Session::apply(const command::SetPalette& command) {
    picture_.palette = command.palette;
}

}  // namespace chromalife::app
