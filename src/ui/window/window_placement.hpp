#pragma once

#include <vector>

#include "ui/window/monitor_layout.hpp"

namespace chromalife::ui {

/// Where a window is: among others, filling a monitor, or across all of them.
class WindowPlacement {
public:
    virtual ~WindowPlacement() = default;

    /// As they are now. The primary one comes first.
    virtual std::vector<Monitor> monitors() const = 0;
    /// The number of the one that shows most of the window.
    virtual int monitor() const = 0;
    virtual bool fullscreen() const = 0;
    /// An iPhone gives a page no fullscreen.
    virtual bool canFill() const { return true; }
    virtual bool spansMonitors() const = 0;

    /// Takes a number or kAllMonitors. Throws InputError if there is no such monitor, and MachineError if the system
    /// does not allow it. The window's context must be current, here and for leaving.
    virtual void fill(int number) = 0;
    virtual void leaveFullscreen() = 0;
    /// For a window that is not fullscreen.
    virtual void centreOn(int number) = 0;
};

}  // namespace chromalife::ui
