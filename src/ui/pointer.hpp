#pragma once

#include <optional>

#include "app/commands.hpp"
#include "render/camera.hpp"
#include "ui/input.hpp"

namespace chromalife::ui {

/// Turns what the mouse does over the world into commands.
class Pointer {
public:
    std::optional<app::Command> move(glm::dvec2 pixel, const render::Camera& camera);
    std::optional<app::Command> press(const input::Button& button, const render::Camera& camera);
    std::optional<app::Command> release(const input::Button& button);
    app::Command turn(const input::Wheel& wheel) const;

private:
    struct Drag {
        int button;
        bool pans;
    };

    glm::dvec2 pixel_{0, 0};
    std::optional<Drag> drag_;
};

}  // namespace chromalife::ui
