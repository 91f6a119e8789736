#include "ui/tools/pointer.hpp"

#include <GLFW/glfw3.h>

#include <cmath>
#include <utility>

namespace chromalife::ui {
namespace {

namespace command = app::command;

constexpr double kNotchesToDouble = 4;

}  // namespace

/// A pointer's position is the corner of the pixel that it shows, which may be the very edge of a cell.
Point cellUnder(glm::dvec2 pixel, const render::Camera& camera) {
    return camera.cellAt({std::floor(pixel.x) + 0.5, std::floor(pixel.y) + 0.5});
}

std::optional<app::Command> Pointer::move(glm::dvec2 pixel, const render::Camera& camera) {
    const glm::dvec2 from = std::exchange(pixel_, pixel);
    if (!drag_ || pixel == from) return std::nullopt;
    if (drag_->kind == Drag::Kind::Pan) return command::Pan{pixel - from};
    const Point cell = cellUnder(pixel, camera);
    if (drag_->kind == Drag::Kind::Stroke) return command::ContinueStroke{cell};

    const Rect spanned = Rect{drag_->start.x, drag_->start.y, 1, 1}.united({cell.x, cell.y, 1, 1});
    const Rect selected = spanned.intersected(drag_->grid);
    tools_.selection = selected.empty() ? std::nullopt : std::optional(selected);
    return std::nullopt;
}

std::optional<app::Command> Pointer::press(const input::Button& button, const render::Camera& camera,
                                           const Rect& grid) {
    if (drag_ || button.button > GLFW_MOUSE_BUTTON_MIDDLE) return std::nullopt;
    const Point cell = cellUnder(pixel_, camera);
    const bool left = button.button == GLFW_MOUSE_BUTTON_LEFT;
    if (button.button == GLFW_MOUSE_BUTTON_MIDDLE || (button.modifiers & GLFW_MOD_SHIFT) != 0) {
        drag_ = Drag{button.button, Drag::Kind::Pan};
        return std::nullopt;
    }
    if (tools_.ghost) {
        // A click beside the grid may be a slip, which should not cost the pattern.
        command::Stamp stamp{tools_.ghost->cells(), cell, tools_.brush.colour};
        if (!left || !tools_.ghost->bounds().moved(cell).intersected(grid).empty()) tools_.ghost.reset();
        return left ? std::optional<app::Command>(std::move(stamp)) : std::nullopt;
    }
    if (left && tools_.tool == Tool::Select) {
        tools_.selection.reset();
        drag_ = Drag{button.button, Drag::Kind::Select, cell, grid};
        return std::nullopt;
    }
    drag_ = Drag{button.button, Drag::Kind::Stroke};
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
