#pragma once

#include <string>
#include <vector>

#include "ui/window/monitor_layout.hpp"

struct GLFWmonitor;

namespace chromalife::ui {

/// Keeps GLFW initialised, which the functions below need.
class Display {
public:
    /// Throws MachineError if there is no display.
    explicit Display(bool onlyX11 = false);
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;
    ~Display();
};

/// As they are now. The primary one comes first.
std::vector<Monitor> connectedMonitors();
/// Unlike that, it costs nothing.
int monitorCount();
/// These two throw InputError if there is none of that number.
Monitor monitorNumbered(int number);
GLFWmonitor* monitorHandle(int number);

bool onWayland();
/// For the current context.
void askForVsync();
std::string lastGlfwError();

/// One line for each monitor, its number first. It needs no Display, and throws as that does.
std::vector<std::string> describeMonitors();

}  // namespace chromalife::ui
