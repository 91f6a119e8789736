#pragma once

#include <deque>
#include <utility>

#include "ui/window/input.hpp"

struct GLFWwindow;

namespace chromalife::ui {

/// Framebuffer pixels to a window unit: 2 on a Retina screen, but always 1 on X11 and Windows.
double pixelsPerUnit(GLFWwindow* window);

/// All that happens to one window, kept so that none of it is lost however slow the frames are.
class EventQueue {
public:
    EventQueue() = default;
    EventQueue(const EventQueue&) = delete;
    EventQueue& operator=(const EventQueue&) = delete;
    ~EventQueue();

    /// It must outlive the window.
    void listenTo(GLFWwindow* handle);
    /// For as long as this lives, its input goes to `other`, so that keys to the two windows keep their order. There
    /// is only one pointer, so the other window's mouse is ignored meanwhile.
    void forwardTo(EventQueue& other);

    std::deque<InputEvent>& events() { return events_; }
    /// Whether the picture was lost, moved or resized since takeDamage().
    bool damaged() const { return damaged_; }
    bool takeDamage() { return std::exchange(damaged_, false); }

private:
    void add(InputEvent event);
    void heedMouse(bool heeds);

    std::deque<InputEvent> events_;
    EventQueue* target_ = this;
    bool heedsMouse_ = true;
    bool damaged_ = true;
};

}  // namespace chromalife::ui
