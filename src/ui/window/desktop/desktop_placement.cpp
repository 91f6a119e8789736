#include "ui/window/desktop/desktop_placement.hpp"

#include <GLFW/glfw3.h>

#include "core/error.hpp"
#include "ui/window/desktop/display.hpp"
#include "ui/window/desktop/x11_fullscreen.hpp"

namespace chromalife::ui {

DesktopPlacement::DesktopPlacement(GLFWwindow* window, const Rect& windowed) : window_(window), windowed_(windowed) {
    if (glfwGetWindowMonitor(window) != nullptr) mode_ = Mode::Filling;
}

Rect DesktopPlacement::frame() const {
    Rect area;
    glfwGetWindowPos(window_, &area.left, &area.top);
    glfwGetWindowSize(window_, &area.width, &area.height);
    return area;
}

std::vector<Monitor> DesktopPlacement::monitors() const {
    return connectedMonitors();
}

int DesktopPlacement::monitor() const {
    const std::vector<Monitor> monitors = connectedMonitors();
    for (int number = 0; number < std::ssize(monitors); ++number) {
        if (monitorHandle(number) == glfwGetWindowMonitor(window_)) return number;
    }
    return monitorShowing(monitors, frame());
}

void DesktopPlacement::fill(int number) {
    if (monitorCount() == 0) return;
    if (!fullscreen() && glfwGetWindowAttrib(window_, GLFW_VISIBLE) == GLFW_TRUE) windowed_ = frame();
    if (number == kAllMonitors) {
        span();
    } else {
        fillOne(number);
    }
    askForVsync();
}

void DesktopPlacement::fillOne(int number) {
    GLFWmonitor* handle = monitorHandle(number);
    const Monitor wanted = monitorNumbered(number);
    if (wanted.area.empty()) return;
    if (spansMonitors()) leaveFullscreen();
    glfwSetWindowMonitor(window_, handle, 0, 0, wanted.area.width, wanted.area.height, wanted.refreshRate);
    x11::bringToMonitor(window_, wanted.area);
    mode_ = Mode::Filling;
}

void DesktopPlacement::span() {
    const std::vector<Monitor> monitors = connectedMonitors();
    monitorsSpanned_ = monitorCount();
    if (x11::managerSpansMonitors()) {
        fillOne(0);
        x11::spanMonitors(window_);
        mode_ = Mode::Spanning;
    } else if (monitors.size() == 1 && !x11::inUse()) {
        fillOne(0);
    } else if (onWayland()) {
        throw MachineError("Wayland lets no window span several monitors");
    } else {
        const Rect all = boundsOf(monitors);
        glfwSetWindowAttrib(window_, GLFW_DECORATED, GLFW_FALSE);
        glfwSetWindowMonitor(window_, nullptr, all.left, all.top, all.width, all.height, GLFW_DONT_CARE);
        glfwSetWindowPos(window_, all.left, all.top);  // Only this is heeded for a window that has yet to be shown.
        mode_ = Mode::Borderless;
    }
}

void DesktopPlacement::leaveFullscreen() {
    if (!fullscreen()) return;
    const std::vector<Monitor> monitors = connectedMonitors();
    const auto showsIt = [&](const Monitor& each) { return !each.workArea.intersected(windowed_).empty(); };
    if (!monitors.empty() && std::ranges::none_of(monitors, showsIt))
        windowed_ = centredIn(monitors.front().workArea, windowed_.size());
    if (mode_ == Mode::Borderless) glfwSetWindowAttrib(window_, GLFW_DECORATED, GLFW_TRUE);
    glfwSetWindowMonitor(window_, nullptr, windowed_.left, windowed_.top, windowed_.width, windowed_.height,
                         GLFW_DONT_CARE);
    mode_ = Mode::Windowed;
    askForVsync();
}

void DesktopPlacement::centreOn(int number) {
    const Rect area = centredIn(monitorNumbered(number).workArea, frame().size());
    glfwSetWindowPos(window_, area.left, area.top);
}

void DesktopPlacement::followMonitors() {
    if (spansMonitors() && monitorsSpanned_ != monitorCount()) fill(kAllMonitors);
    // GLFW takes a window off a monitor that was unplugged, and leaves it as large as that was.
    if (mode_ != Mode::Borderless && glfwGetWindowMonitor(window_) == nullptr) leaveFullscreen();
}

}  // namespace chromalife::ui
