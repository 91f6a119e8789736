#include "ui/tools/touch_gestures.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <utility>

namespace chromalife::ui {
namespace {

/// How far a finger slides in a tap, in pixels of a 96-dpi screen.
constexpr double kTapSlop = 9;

constexpr input::Button kPress{.down = true};
constexpr input::Button kRelease{.down = false};

}  // namespace

std::vector<Gesture> TouchGestures::take(const input::Touch& touch, const Surroundings& around) {
    if (!fingers_.contains(touch.finger)) return touch.down ? land(touch) : std::vector<Gesture>();
    return touch.down ? move(touch, around) : lift(touch);
}

std::vector<Gesture> TouchGestures::land(const input::Touch& touch) {
    fingers_[touch.finger] = touch.pixel;
    const Phase before = std::exchange(phase_, fingers_.size() == 1 ? Phase::Resting : Phase::Pinching);
    if (phase_ == Phase::Resting) return {input::Move{touch.pixel}};
    if (before == Phase::Dragging) return {kRelease};
    return {};
}

std::vector<Gesture> TouchGestures::move(const input::Touch& touch, const Surroundings& around) {
    const glm::dvec2 from = fingers_[touch.finger];
    const glm::dvec2 travel = touch.pixel - from;
    if (phase_ == Phase::Resting && glm::length(travel) < kTapSlop * around.scale) return {};
    fingers_[touch.finger] = touch.pixel;

    if (phase_ == Phase::Resting) {
        phase_ = around.scrolls && std::abs(travel.y) > std::abs(travel.x) ? Phase::Scrolling : Phase::Dragging;
        if (phase_ == Phase::Dragging) return {kPress, input::Move{touch.pixel}};
    }
    if (phase_ == Phase::Dragging) return {input::Move{touch.pixel}};
    if (phase_ == Phase::Scrolling) return {input::Scroll{travel.y}};
    if (fingers_.size() != 2) return {};
    const glm::dvec2 other = (fingers_.begin()->first == touch.finger ? *fingers_.rbegin() : *fingers_.begin()).second;
    const auto gapTo = [&](glm::dvec2 pixel) { return std::max(glm::distance(other, pixel), 1.0); };
    return {input::Pinch{(other + from) / 2.0, (other + touch.pixel) / 2.0, gapTo(touch.pixel) / gapTo(from)}};
}

std::vector<Gesture> TouchGestures::lift(const input::Touch& touch) {
    fingers_.erase(touch.finger);
    if (!fingers_.empty()) return {};
    // A finger that has gone hovers over nothing.
    if (phase_ == Phase::Resting && !touch.cancelled) return {kPress, kRelease, input::Leave{}};
    if (phase_ == Phase::Dragging) return {kRelease, input::Leave{}};
    return {input::Leave{}};
}

}  // namespace chromalife::ui
