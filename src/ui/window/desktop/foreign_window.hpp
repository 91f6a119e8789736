#pragma once

#include <cstdint>

#include "core/geometry.hpp"

struct GLFWwindow;

namespace chromalife::ui::x11 {

/// Another program's X11 window, with one of ours as a child that covers it. Ours keeps its own visual, so theirs need
/// not suit OpenGL. Only one may live at a time.
///
/// Its owner may destroy it, and ours with it, in the middle of a frame, which drivers do not survive. The process
/// then ends on the spot with exit code 0, so it must have nothing to save.
class ForeignWindow {
public:
    /// An `id` of 0 stands for the root window. GLFW must be initialised. Throws InputError if there is no such window
    /// to draw in, and MachineError without X11.
    explicit ForeignWindow(std::uint32_t id);
    ForeignWindow(const ForeignWindow&) = delete;
    ForeignWindow& operator=(const ForeignWindow&) = delete;
    ~ForeignWindow();

    /// `window` has never been shown, and is destroyed before this is. Input to it goes on to the owner.
    void embed(GLFWwindow* window);
    /// Looks at it again, and keeps our window as large. Returns whether it is still there.
    bool follow();

    Size size() const { return size_; }
    bool viewable() const { return viewable_; }

private:
    unsigned long id_;
    unsigned long child_ = 0;
    Size size_;
    bool viewable_ = false;
};

}  // namespace chromalife::ui::x11
