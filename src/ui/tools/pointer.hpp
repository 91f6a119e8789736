#pragma once

#include <optional>

#include "app/commands.hpp"
#include "render/camera.hpp"
#include "ui/shell/input.hpp"
#include "ui/tools/tools.hpp"

namespace chromalife::ui {

/// Nothing over the sky. It may lie outside the grid, or in a copy of it: see render::folded().
std::optional<Point> cellUnder(glm::dvec2 pixel, const render::Camera& camera);

/// Puts down the ghost, which there must be.
app::command::Stamp stampOf(const Tools& tools, Point at);

/// Turns what the mouse does over the world into commands, and into changes of the selection and the ghost.
class Pointer {
public:
    explicit Pointer(Tools& tools) : tools_(tools) {}

    std::optional<app::Command> move(glm::dvec2 pixel, const render::Camera& camera);
    /// A selection keeps within `grid`.
    std::optional<app::Command> press(const input::Button& button, const render::Camera& camera, const Grid& grid);
    std::optional<app::Command> release(const input::Button& button);
    app::Command turn(const input::Wheel& wheel) const;

private:
    struct Drag {
        enum class Kind { Pan, Orbit, Stroke, Select };
        int button;
        Kind kind;
        Point start;
        Grid grid;
        Point copy;  ///< From the world to the copy of it that a selection began in, or that a stroke was last in.
    };

    Tools& tools_;
    glm::dvec2 pixel_{0, 0};
    std::optional<Drag> drag_;
};

}  // namespace chromalife::ui
