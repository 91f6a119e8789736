#pragma once

#include "app/view/cell_poller.hpp"
#include "world/world.hpp"

namespace chromalife::app {

/// Moves a camera after the live cells.
class Follower {
public:
    enum class Mode {
        Off,
        /// It rests while all is in view, zooms in only on a speck, and at last lets escaping spaceships go.
        WhenNeeded,
        Always,
    };

    Follower() = default;
    /// `start` is the bounds of the cells as they are now.
    Follower(Mode mode, const WideRect& start) : mode_(mode), start_(start), moving_(mode == Mode::Always) {}

    Mode mode() const { return mode_; }
    /// Whether advance() would move the camera even if the cells stood still.
    bool moving() const { return moving_; }
    /// `bounds` is of the live cells, and `free` is the part of the picture that no panel covers.
    void advance(render::Camera& camera, const World& world, const WideRect& bounds, const Rect& free,
                 double elapsedSeconds);

private:
    WideRect worthShowing(const render::Camera& camera, const World& world, const WideRect& bounds, const Rect& free,
                          double elapsedSeconds);
    void glide(render::Camera& camera, const render::Camera& goal, double elapsedSeconds);

    Mode mode_ = Mode::Off;
    WideRect start_;
    bool moving_ = false;
    CellPoller poller_{0.5};
    std::optional<Rect> bulk_;
};

/// The bounds of the cells, less any few that lie far from the rest.
Rect bulkOf(const CellMap& cells);

}  // namespace chromalife::app
