#include "ui/window/desktop/display.hpp"

#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include "core/error.hpp"
#include "platform/system.hpp"

namespace chromalife::ui {
namespace {

std::span<GLFWmonitor*> monitorHandles() {
    int count = 0;
    GLFWmonitor** first = glfwGetMonitors(&count);
    return {first, static_cast<std::size_t>(count)};
}

}  // namespace

Display::Display([[maybe_unused]] bool onlyX11) {
    platform::sharpenTimers();
    glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);
#ifdef GLFW_PLATFORM_X11
    if (onlyX11) glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
#endif
    if (glfwInit() != GLFW_TRUE) throw MachineError(fmt::format("there is no display: {}", lastGlfwError()));
}

Display::~Display() {
    glfwTerminate();
}

std::vector<Monitor> connectedMonitors() {
    std::vector<Monitor> monitors;
    monitors.reserve(monitorHandles().size());
    for (int number = 0; number < monitorCount(); ++number) monitors.push_back(monitorNumbered(number));
    return monitors;
}

int monitorCount() {
    return static_cast<int>(monitorHandles().size());
}

Monitor monitorNumbered(int number) {
    GLFWmonitor* handle = monitorHandle(number);
    Monitor monitor{glfwGetMonitorName(handle)};
    Rect& work = monitor.workArea;
    glfwGetMonitorWorkarea(handle, &work.left, &work.top, &work.width, &work.height);
    if (const GLFWvidmode* mode = glfwGetVideoMode(handle)) {
        monitor.area = {0, 0, mode->width, mode->height};
        glfwGetMonitorPos(handle, &monitor.area.left, &monitor.area.top);
        monitor.refreshRate = mode->refreshRate;
    }
    return monitor;
}

GLFWmonitor* monitorHandle(int number) {
    if (number >= 0 && number < std::ssize(monitorHandles())) return monitorHandles()[number];
    throw InputError(fmt::format("there is no monitor {}; 'chromalife list monitors' numbers them", number));
}

std::vector<std::string> describeMonitors() {
    const Display display;
    std::vector<std::string> lines;
    for (const Monitor& monitor : connectedMonitors()) {
        std::string line = fmt::format("{}  {}", lines.size(), monitor.name);
        if (!monitor.area.empty()) line += fmt::format(", {}x{}", monitor.area.width, monitor.area.height);
        if (monitor.refreshRate > 0) line += fmt::format(" at {} Hz", monitor.refreshRate);
        lines.push_back(std::move(line));
    }
    return lines;
}

bool onWayland() {
#ifdef GLFW_PLATFORM_WAYLAND
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
    return std::string_view(glfwGetVersionString()).find("Wayland") != std::string_view::npos;
#endif
}

void askForVsync() {
    // Wayland never tears, and there a swap with vsync does not return for as long as the window is out of sight.
    glfwSwapInterval(onWayland() ? 0 : 1);
}

std::string lastGlfwError() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description != nullptr ? description : "no reason given";
}

}  // namespace chromalife::ui
