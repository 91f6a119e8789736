#include "ui/pointer.hpp"

#include <GLFW/glfw3.h>

#include <cmath>
#include <utility>

namespace chromalife::ui {
namespace {

namespace command = app::command;

constexpr double kNotchesToDouble = 4;

/// A pointer's position is the corner of the pixel that it shows, which may be the very edge of a cell.
Point cellUnder(glm::dvec2 pixel, const render::Camera& camera) {
    return camera.cellAt({std::floor(pixel.x) + 0.5, std::floor(pixel.y) + 0.5});
}

}  // namespace

std::optional<app::Command> Pointer::move(glm::dvec2 pixel, const render::Camera& camera) {
    const glm::dvec2 from = std::exchange(pixel_, pixel);
    if (!drag_) return std::nullopt;
    if (drag_->pans) return command::Pan{pixel - from};
    return command::ContinueStroke{cellUnder(pixel, camera)};
}

std::optional<app::Command> Pointer::press(const input::Button& button, const render::Camera& camera) {
    if (drag_ || button.button > GLFW_MOUSE_BUTTON_MIDDLE) return std::nullopt;
    drag_ = Drag{button.button, button.button == GLFW_MOUSE_BUTTON_MIDDLE || (button.modifiers & GLFW_MOD_SHIFT) != 0};
    if (drag_->pans) return std::nullopt;
    const command::Pen pen = button.button == GLFW_MOUSE_BUTTON_LEFT ? command::Pen::Toggle : command::Pen::Erase;
    return command::BeginStroke{cellUnder(pixel_, camera), pen};
}

std::optional<app::Command> Pointer::release(const input::Button& button) {
    if (!drag_ || drag_->button != button.button) return std::nullopt;
    const bool drew = !drag_->pans;
    drag_.reset();
    if (drew) return command::EndStroke{};
    return std::nullopt;
}

app::Command Pointer::turn(const input::Wheel& wheel) const {
    return command::Zoom{std::exp2(wheel.notches.y / kNotchesToDouble), pixel_};
}

}  // namespace chromalife::ui
