#include "ui/tools/pointer.hpp"

#include <GLFW/glfw3.h>

#include <cmath>
#include <utility>

namespace chromalife::ui {
namespace {

namespace command = app::command;

constexpr double kNotchesToDouble = 4;

/// For a drag as long as the picture is high.
constexpr double kOrbitDegrees = 160;

}  // namespace

/// A pointer's position is the corner of the pixel that it shows, which may be the very edge of a cell.
std::optional<Point> cellUnder(glm::dvec2 pixel, const render::Camera& camera) {
    const glm::dvec2 middle{std::floor(pixel.x) + 0.5, std::floor(pixel.y) + 0.5};
    return camera.seesPlaneAt(middle) ? std::optional(camera.cellAt(middle)) : std::nullopt;
}

command::Stamp stampOf(const Tools& tools, Point at) {
    command::Stamp stamp{tools.ghost->cells(), at, tools.paintForGhost()};
    if (stamp.colour) stamp.cells.dropColours();
    stamp.clearsAround = tools.ghost->source().drawn();
    return stamp;
}

std::optional<app::Command> Pointer::move(glm::dvec2 pixel, const render::Camera& camera) {
    const glm::dvec2 from = std::exchange(pixel_, pixel);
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
    if (tools_.ghost) {
        // A click beside the grid may be a slip, which should not cost the pattern.
        command::Stamp stamp = stampOf(tools_, cell);
        if (!left || tools_.ghost->meets(grid.rect(), cell)) tools_.dropGhost();
        return left ? std::optional<app::Command>(std::move(stamp)) : std::nullopt;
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
    const bool drew = drag_->kind == Drag::Kind::Stroke;
    drag_.reset();
    if (drew) return command::EndStroke{};
    return std::nullopt;
}

app::Command Pointer::turn(const input::Wheel& wheel) const {
    return command::Zoom{std::exp2(wheel.notches.y / kNotchesToDouble), pixel_};
}

}  // namespace chromalife::ui
