#pragma once

#include "render/camera.hpp"

namespace chromalife::app {

/// A camera that glides after another, and has caught up with it a third of a second after that last moved.
class CameraEaser {
public:
    /// Only its place, zoom and angles differ from the goal's.
    render::Camera shown(const render::Camera& goal) const;
    /// Until the next advance(), it is wherever the goal is put.
    void cut() { shown_.reset(); }
    /// Moves it at once, as the goal has been.
    void shift(glm::dvec2 cells);
    void advance(const render::Camera& goal, double elapsedSeconds);

private:
    std::optional<render::Camera> shown_;
    render::Camera goal_;
    double secondsLeft_ = 0;
};

}  // namespace chromalife::app
