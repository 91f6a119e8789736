#include "app/view/camera_easer.hpp"

#include <cmath>
#include <utility>

namespace chromalife::app {

render::Camera CameraEaser::shown(const render::Camera& goal) const {
    render::Camera camera = goal;
    if (!shown_) return camera;
    camera.centre = shown_->centre;
    camera.cellSize = shown_->cellSize;
    camera.turn = shown_->turn;
    camera.tilt = shown_->tilt;
    return camera;
}

void CameraEaser::shift(glm::dvec2 cells) {
    if (shown_) shown_->centre += cells;
    goal_.centre += cells;
}

void CameraEaser::advance(const render::Camera& goal, double elapsedSeconds) {
    constexpr double kGlideSeconds = 0.33;
    if (std::exchange(goal_, goal) != goal) {
        secondsLeft_ = kGlideSeconds;
        elapsedSeconds = std::min(elapsedSeconds, kGlideSeconds / 3);  // It may be the time of a long rest.
    }
    if (!shown_ || elapsedSeconds >= secondsLeft_) {
        shown_ = goal;
        secondsLeft_ = 0;
        return;
    }
    const double share = 1 - std::pow(1 - elapsedSeconds / secondsLeft_, 3);
    secondsLeft_ -= elapsedSeconds;

    // The centre keeps step with the width of the view, so that a zoom holds still the point that it is about.
    render::Camera& camera = *shown_;
    const double widening = camera.cellSize / goal.cellSize;
    const double widened = std::pow(widening, share);
    camera.centre +=
        (goal.centre - camera.centre) * (std::abs(widening - 1) > 1e-6 ? (widened - 1) / (widening - 1) : share);
    camera.cellSize /= widened;
    camera.turn += std::remainder(goal.turn - camera.turn, 360) * share;
    camera.tilt += (goal.tilt - camera.tilt) * share;
}

}  // namespace chromalife::app
