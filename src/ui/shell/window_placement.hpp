#pragma once

#include "ui/shell/monitor_layout.hpp"

struct GLFWwindow;

namespace chromalife::ui {

/// Where a window is: on the desktop, filling a monitor, or across all of them. Sizes are in window units.
class WindowPlacement {
public:
    /// `windowed` is where a window that starts fullscreen goes when it leaves that.
    WindowPlacement(GLFWwindow* window, const Rect& windowed);

    bool fullscreen() const { return mode_ != Mode::Windowed; }
    bool spansMonitors() const { return mode_ == Mode::Spanning || mode_ == Mode::Borderless; }
    /// The number of the one that shows most of it.
    int monitor() const;
    Size windowedSize() const { return (fullscreen() ? windowed_ : frame()).size(); }

    /// Takes a number or kAllMonitors. Throws InputError if there is no such monitor, and MachineError if the desktop
    /// does not allow it. The window's context must be current, here and for leaving.
    void fill(int number);
    void leaveFullscreen();
    /// For a window that is not fullscreen.
    void centreOn(int number);
    /// Call after each batch of events, in case a monitor was plugged in or unplugged.
    void followMonitors();

private:
    /// The last two both cover all monitors: with the window manager's help, or else as a plain window of that size.
    enum class Mode { Windowed, Filling, Spanning, Borderless };

    Rect frame() const;
    void fillOne(int number);
    void span();

    GLFWwindow* window_;
    Rect windowed_;
    Mode mode_ = Mode::Windowed;
    int monitorsSpanned_ = 0;
};

}  // namespace chromalife::ui
