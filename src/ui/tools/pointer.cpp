#include "ui/tools/pointer.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <utility>

namespace chromalife::ui {
namespace {

namespace command = app::command;

constexpr double kNotchesToDouble = 4;

/// How far a hand may move the mouse without meaning to.
constexpr double kSlipPixels = 12;

/// For a drag as long as the picture is high.
constexpr double kOrbitDegrees = 160;

}  // namespace

/// A pointer's position is the corner of the pixel that it shows, which may be the very edge of a cell.
std::optional<Point> cellUnder(glm::dvec2 pixel, const render::Camera& camera) {
    const glm::dvec2 middle{std::floor(pixel.x) + 0.5, std::floor(pixel.y) + 0.5};
    return camera.seesPlaneAt(middle) ? std::optional(camera.cellAt(middle)) : std::nullopt;
}

command::Stamp putDown(Tools& tools, Point at, const render::Camera& camera, const Grid& grid) {
    command::Stamp stamp{tools.ghost->cells(), render::folded(at, grid, camera.periodOf(grid)), tools.paintForGhost()};
    stamp.meaning = tools.ghost->meaning();
    if (stamp.colour) stamp.cells.dropColours();
    stamp.clearsAround = tools.ghost->source().drawn();
    if (tools.ghost->meets(grid.rect(), stamp.at)) tools.dropGhost();
    return stamp;
}

std::optional<app::Command> Pointer::clickWithGhost(bool left, Point under, const render::Camera& camera,
                                                    const Grid& grid) {
    Ghost& ghost = *tools_.ghost;
    const Point at = ghost.parked().value_or(under);
    // A parked ghost goes down where it is shown. A click away from it calls it back to the pointer instead, unless it
    // is the ghost that has left the pointer.
    const bool strayed = glm::distance(pixel_, ghostLeftAt_) > kSlipPixels;
    const bool aimed = !ghost.parked() || !strayed || ghost.bounds().grown(1).contains(under - at);
    if (left && aimed) return putDown(tools_, at, camera, grid);
    if (left) {
        ghost.park(std::nullopt);
    } else {
        tools_.dropGhost();
    }
    return std::nullopt;
}

std::optional<app::Command> Pointer::dragSelectionTo(Drag& drag, Point cell) const {
    if (!tools_.selection) return std::nullopt;
    const WidePoint by = WidePoint(cell) - WidePoint(drag.start) - WidePoint(tools_.selection->corner());
    if (by == WidePoint{}) return std::nullopt;
    const auto limited = [](std::int64_t cells) {
        return static_cast<int>(std::clamp<std::int64_t>(cells, -kPlaneReach, kPlaneReach));
    };
    return command::ShiftArea{*tools_.selection, {limited(by.x), limited(by.y)}, !std::exchange(drag.moved, true)};
}

std::optional<app::Command> Pointer::move(glm::dvec2 pixel, const render::Camera& camera) {
    const glm::dvec2 from = std::exchange(pixel_, pixel);
    if (!tools_.ghost || !tools_.ghost->parked()) ghostLeftAt_ = pixel;
    if (!drag_ || pixel == from) return std::nullopt;
    if (drag_->kind == Drag::Kind::Pan) return command::Pan{pixel - from, from};
    if (drag_->kind == Drag::Kind::Orbit) {
        // As if the near side of the world were held.
        const glm::dvec2 degrees = (from - pixel) * (kOrbitDegrees / camera.viewport.height);
        return command::Orbit{degrees.x, degrees.y};
    }
    const std::optional<Point> under = cellUnder(pixel, camera);
    if (!under) return std::nullopt;
    if (drag_->kind == Drag::Kind::Stroke) {
        const Point cell = render::folded(*under, drag_->grid, camera.periodOf(drag_->grid));
        const Point copy = *under - cell;
        return command::ContinueStroke{cell, copy - std::exchange(drag_->copy, copy)};
    }

    const Point cell = *under - drag_->copy;
    if (drag_->kind == Drag::Kind::Move) return dragSelectionTo(*drag_, cell);
    const Rect spanned = Rect{drag_->start.x, drag_->start.y, 1, 1}.united({cell.x, cell.y, 1, 1});
    const Rect selected = spanned.intersected(drag_->grid.rect());
    tools_.selection = selected.empty() ? std::nullopt : std::optional(selected);
    return std::nullopt;
}

std::optional<app::Command> Pointer::press(const input::Button& button, const render::Camera& camera,
                                           const Grid& grid) {
    if (drag_ || button.button > GLFW_MOUSE_BUTTON_MIDDLE) return std::nullopt;
    const bool left = button.button == GLFW_MOUSE_BUTTON_LEFT;
    const bool pans = button.button == GLFW_MOUSE_BUTTON_MIDDLE || (button.modifiers & GLFW_MOD_SHIFT) != 0;
    const bool orbits = (button.modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0 ||
                        (left && !pans && !tools_.ghost && tools_.tool == Tool::Orbit);
    if (pans || orbits) {
        drag_ = Drag{button.button, orbits ? Drag::Kind::Orbit : Drag::Kind::Pan};
        return std::nullopt;
    }
    const std::optional<Point> under = cellUnder(pixel_, camera);
    if (!under) return std::nullopt;
    const Point cell = render::folded(*under, grid, camera.periodOf(grid));
    if (tools_.ghost) return clickWithGhost(left, *under, camera, grid);
    if (left && tools_.selection && tools_.grips(cell)) {
        drag_ = Drag{button.button, Drag::Kind::Move, cell - tools_.selection->corner(), grid, *under - cell};
        return std::nullopt;
    }
    if (left && tools_.tool == Tool::Text) return std::nullopt;
    const bool selects = left && tools_.tool == Tool::Select;
    drag_ = Drag{button.button, selects ? Drag::Kind::Select : Drag::Kind::Stroke, cell, grid, *under - cell};
    if (selects) {
        tools_.selection.reset();
        return std::nullopt;
    }
    const command::Pen pen = left && tools_.tool == Tool::Draw ? command::Pen::Toggle : command::Pen::Erase;
    return command::BeginStroke{cell, pen, tools_.brush};
}

std::optional<app::Command> Pointer::release(const input::Button& button) {
    if (!drag_ || drag_->button != button.button) return std::nullopt;
    const Drag ended = *drag_;
    drag_.reset();
    if (ended.kind == Drag::Kind::Stroke) return command::EndStroke{};
    if (ended.kind == Drag::Kind::Select) return command::EndMove{};
    // A click selects nothing, inside the selection as anywhere else.
    if (ended.kind == Drag::Kind::Move && !ended.moved) tools_.selection.reset();
    return std::nullopt;
}

app::Command Pointer::turn(const input::Wheel& wheel) const {
    return command::Zoom{std::exp2(wheel.notches.y / kNotchesToDouble), pixel_};
}

}  // namespace chromalife::ui
