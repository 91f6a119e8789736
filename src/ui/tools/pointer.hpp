#pragma once

#include <optional>

#include "app/commands.hpp"
#include "render/camera.hpp"
#include "ui/tools/tools.hpp"
#include "ui/window/input.hpp"

namespace chromalife::ui {

/// Nothing over the sky. It may lie outside the grid, or in a copy of it: see render::folded().
std::optional<Point> cellUnder(glm::dvec2 pixel, const render::Camera& camera);

/// Puts down the ghost, which there must be. `at` may lie in a copy of the grid. The ghost leaves the hand, unless it
/// misses the grid: that may be a slip, which should not cost the pattern.
app::command::Stamp putDown(Tools& tools, Point at, const render::Camera& camera, const Grid& grid);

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
        enum class Kind { Pan, Orbit, Stroke, Select, Move };
        int button;
        Kind kind;
        Point start;  ///< For a move, from the selection's corner.
        Grid grid;
        Point copy;  ///< From the world to the copy of it that a selection began in, or that a stroke was last in.
        bool moved = false;  ///< A move has left the cell that it began in.
    };

    std::optional<app::Command> clickWithGhost(bool left, Point under, const render::Camera& camera, const Grid& grid);
    std::optional<app::Command> dragSelectionTo(Drag& drag, Point cell) const;

    Tools& tools_;
    glm::dvec2 pixel_{0, 0};
    glm::dvec2 ghostLeftAt_{0, 0};  ///< The pointer's pixel when the ghost was parked.
    std::optional<Drag> drag_;
};

}  // namespace chromalife::ui
