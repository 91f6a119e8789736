#include "app/view/window_filler.hpp"

#include <array>

namespace chromalife::app {
namespace {

constexpr auto kCellSizes = std::to_array<double>({1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 32, 48, 64, 96, 128});
/// Window managers often resize a window just after it opens. A soup is then sown again, to leave no bare margin.
constexpr double kSettlingSeconds = 1;
constexpr double kDragPauseSeconds = 0.5;

}  // namespace

void WindowFiller::fill(double cellSize, bool undoable) {
    const World& world = document_.world();
    const Grid kind = world.grid().finite() ? world.grid() : Grid{Edges::Wrap};
    const Grid grid = kind.resized(viewport_.sizeFilling(cellSize, world.laws().rule));
    if (grid != world.grid()) document_.regrid({grid, world.laws().rule}, undoable);
    viewport_.showFilling(cellSize);
}

void WindowFiller::apply(const command::SetViewport& command) {
    // A minimised window may report no size at all.
    if (command.size.area() <= 0) return;
    const Size before = viewport_.picture().camera.viewport;
    const bool turned =
        command.handheld && (before.width > before.height) != (command.size.width > command.size.height);
    viewport_.resize(command);
    if (before == command.size || !viewport_.fillingCellSize()) return;

    const World& world = document_.world();
    // A show makes its cue again by itself.
    const bool mayResow = (ageSeconds_ < kSettlingSeconds || turned) && !document_.canUndo() && !viewport_.inShow();
    if (const auto recipe = world.recipe(); recipe && mayResow) {
        const Grid grid = world.grid().resized(viewport_.sizeFilling(cellSize(), world.laws().rule));
        const Scene scene{.grid = grid, .laws = world.laws(), .soup = Soup{grid.size, recipe->density, recipe->shape}};
        document_.replace(World(document_.engines(), scene), Replacement::Resown, false);
        viewport_.showFilling(cellSize());
        return;
    }
    if (turned && !viewport_.inShow()) {
        viewport_.stopFilling();
        return viewport_.apply(command::Fit{});
    }
    // A drag of the window's edge is one step of undo.
    const std::uint64_t revision = world.revision();
    const bool dragging = revision == resizedRevision_ && ageSeconds_ - resizedAtSeconds_ < kDragPauseSeconds;
    fill(cellSize(), !dragging);
    if (!dragging && world.revision() == revision) return;
    resizedAtSeconds_ = ageSeconds_;
    resizedRevision_ = world.revision();
}

void WindowFiller::apply(const command::SetFillsWindow& command) {
    if (command.fills) {
        fill(std::max(viewport_.picture().camera.cellSize, 1.0));
    } else {
        viewport_.stopFilling();
    }
}

void WindowFiller::setCellSize(double pixels) {
    const render::Camera& camera = viewport_.picture().camera;
    if (viewport_.fillingCellSize()) {
        fill(std::clamp(pixels, std::min(1.0, cellSize()), kLargestCellSize));
    } else {
        const glm::dvec2 middle = glm::dvec2(camera.viewport.width, camera.viewport.height) / 2.0;
        viewport_.apply(command::Zoom{pixels / camera.cellSize, middle});
    }
}

void WindowFiller::apply(command::GrowCells /*command*/) {
    const double size = cellSize();
    const auto larger = std::ranges::upper_bound(kCellSizes, size);
    setCellSize(size < 1 ? std::min(2 * size, 1.0) : larger == kCellSizes.end() ? size : *larger);
}

void WindowFiller::apply(command::ShrinkCells /*command*/) {
    const double size = cellSize();
    setCellSize(size <= 1 ? size / 2 : *std::prev(std::ranges::lower_bound(kCellSizes, size)));
}

void WindowFiller::apply(const command::SetLook& command) {
    const bool another = command.look.name != viewport_.picture().look.name;
    if (another && command.look.cellSize) setCellSize(*command.look.cellSize);
    render::Picture picture = viewport_.picture();
    picture.look = command.look;
    if (another) picture.gridLines = command.look.gridLines;
    viewport_.setPicture(picture);
}

}  // namespace chromalife::app
