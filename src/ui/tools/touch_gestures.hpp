#pragma once

#include <map>
#include <vector>

#include "ui/window/input.hpp"

namespace chromalife::ui {
namespace input {

/// Two fingers have moved. Their middle went from one pixel to another, and the gap between them grew by `factor`.
struct Pinch {
    glm::dvec2 from;
    glm::dvec2 to;
    double factor;
};
/// A finger has dragged what lies under the pointer down by so many pixels.
struct Scroll {
    double pixels;
};

}  // namespace input

using Gesture = std::variant<input::Move, input::Button, input::Leave, input::Pinch, input::Scroll>;

/// Turns fingers into what a mouse would do, and into pinching and scrolling.
///
/// One finger is the left button. But it is not pressed until the finger has lifted or travelled, since a second finger
/// may follow, and a pinch must not leave a cell drawn.
class TouchGestures {
public:
    struct Surroundings {
        double scale = 1;      ///< As Window::contentScale().
        bool scrolls = false;  ///< Whether what lies under the pointer can.
    };

    std::vector<Gesture> take(const input::Touch& touch, const Surroundings& around);

private:
    enum class Phase { Resting, Dragging, Scrolling, Pinching };

    std::vector<Gesture> land(const input::Touch& touch);
    std::vector<Gesture> move(const input::Touch& touch, const Surroundings& around);
    std::vector<Gesture> lift(const input::Touch& touch);

    Phase phase_ = Phase::Resting;       ///< Pinching lasts until the last finger has lifted.
    std::map<int, glm::dvec2> fingers_;  ///< One that is resting counts as being where it landed.
};

}  // namespace chromalife::ui
