#include "ui/shell/window.hpp"

#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include <cmath>
#include <span>

#include "core/error.hpp"
#include "gl/device.hpp"
#include "platform/file_io.hpp"

namespace chromalife::ui {
namespace {

std::string lastError() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description != nullptr ? description : "no reason given";
}

std::span<GLFWmonitor*> monitors() {
    int count = 0;
    GLFWmonitor** first = glfwGetMonitors(&count);
    return {first, static_cast<std::size_t>(count)};
}

GLFWmonitor* chooseMonitor(std::optional<int> number) {
    if (!number) return glfwGetPrimaryMonitor();
    if (*number >= 0 && *number < std::ssize(monitors())) return monitors()[*number];
    throw InputError(fmt::format("there is no monitor {}; 'chromalife list monitors' numbers them", *number));
}

Rect workArea(GLFWmonitor* monitor) {
    Rect area;
    if (monitor != nullptr) glfwGetMonitorWorkarea(monitor, &area.left, &area.top, &area.width, &area.height);
    return area;
}

const GLFWvidmode* modeOf(GLFWmonitor* monitor) {
    return monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
}

Rect centredIn(const Rect& area, Size size) {
    return {area.left + std::max(area.width - size.width, 0) / 2, area.top + std::max(area.height - size.height, 0) / 2,
            size.width, size.height};
}

Size scaled(Size size, double factor) {
    return {static_cast<int>(std::lround(size.width * factor)), static_cast<int>(std::lround(size.height * factor))};
}

Size shrunkTo(const Rect& area, Size size) {
    return area.empty() ? size : Size{std::min(size.width, area.width), std::min(size.height, area.height)};
}

bool onWayland() {
#ifdef GLFW_PLATFORM_WAYLAND
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
    return std::string_view(glfwGetVersionString()).find("Wayland") != std::string_view::npos;
#endif
}

/// Wayland never tears, and there a swap with vsync does not return for as long as the window is out of sight.
void askForVsync() {
    glfwSwapInterval(onWayland() ? 0 : 1);
}

GLFWwindow* createWindow(Size size, GLFWmonitor* fullscreenOn) {
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_OPENGL_DEBUG_CONTEXT, gl::debugContextWanted() ? GLFW_TRUE : GLFW_FALSE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    glfwWindowHint(GLFW_CENTER_CURSOR, GLFW_FALSE);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "Chromalife");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "chromalife");
#ifdef GLFW_WAYLAND_APP_ID
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "chromalife");  // The name of the desktop entry, which has the icon.
#endif
    for (const gl::GlVersion version : gl::kVersionsToTry) {
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, version.major);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, version.minor);
        for (const int robustness : {GLFW_LOSE_CONTEXT_ON_RESET, GLFW_NO_ROBUSTNESS}) {
            glfwWindowHint(GLFW_CONTEXT_ROBUSTNESS, robustness);
            GLFWwindow* window = glfwCreateWindow(size.width, size.height, "Chromalife", fullscreenOn, nullptr);
            if (window != nullptr) return window;
        }
    }
    throw MachineError(fmt::format("cannot open a window with OpenGL 3.3 or later: {}", lastError()));
}

/// GLFW names keys by their place on a US keyboard. Layouts without Latin letters keep those places.
int followLayout(int key, int scancode) {
    if (key < GLFW_KEY_APOSTROPHE || key > GLFW_KEY_WORLD_2) return key;
    const char* name = glfwGetKeyName(key, scancode);
    if (name == nullptr || name[0] == '\0' || name[1] != '\0') return key;
    if (name[0] >= 'a' && name[0] <= 'z') return GLFW_KEY_A + (name[0] - 'a');
    if (name[0] >= 'A' && name[0] <= 'Z') return GLFW_KEY_A + (name[0] - 'A');
    return key >= GLFW_KEY_A && key <= GLFW_KEY_Z ? GLFW_KEY_UNKNOWN : key;
}

/// X11 reports the modifiers as they were before the key moved, even if it is one of them.
int modifiersAfter(int key, bool down, int modifiers) {
    if (key < GLFW_KEY_LEFT_SHIFT || key > GLFW_KEY_RIGHT_SUPER) return modifiers;
    constexpr int kBits[] = {GLFW_MOD_SHIFT, GLFW_MOD_CONTROL, GLFW_MOD_ALT, GLFW_MOD_SUPER};
    const int bit = kBits[(key - GLFW_KEY_LEFT_SHIFT) % 4];
    return down ? modifiers | bit : modifiers & ~bit;
}

Window& ownerOf(GLFWwindow* window) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(window));
}

}  // namespace

Display::Display() {
    glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);
    if (glfwInit() != GLFW_TRUE) throw MachineError(fmt::format("there is no display: {}", lastError()));
}

Display::~Display() {
    glfwTerminate();
}

std::vector<std::string> Display::describeMonitors() const {
    std::vector<std::string> lines;
    for (GLFWmonitor* monitor : monitors()) {
        std::string line = fmt::format("{}  {}", lines.size(), glfwGetMonitorName(monitor));
        if (const GLFWvidmode* mode = modeOf(monitor)) {
            line += fmt::format(", {}x{}", mode->width, mode->height);
            if (mode->refreshRate > 0) line += fmt::format(" at {} Hz", mode->refreshRate);
        }
        lines.push_back(std::move(line));
    }
    return lines;
}

void Window::Destroy::operator()(GLFWwindow* window) const {
    glfwDestroyWindow(window);
}

Window::Window(const WindowRequest& request) {
    GLFWmonitor* monitor = chooseMonitor(request.monitor);
    const GLFWvidmode* mode = modeOf(monitor);
    const Rect area = workArea(monitor);
    Size size = request.adapts ? shrunkTo(area, request.size) : request.size;
    wantsFullscreen_ = request.fullscreen && mode != nullptr;

    // On Windows this also resizes a window that moves to a monitor of another scale.
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, request.adapts ? GLFW_TRUE : GLFW_FALSE);
    if (wantsFullscreen_) glfwWindowHint(GLFW_REFRESH_RATE, mode->refreshRate);
    handle_.reset(wantsFullscreen_ ? createWindow({mode->width, mode->height}, monitor) : createWindow(size, nullptr));
    if (request.adapts) size = shrunkTo(area, scaled(request.size, unitScale()));
    windowed_ = centredIn(area, size);
    if (!wantsFullscreen_) {
        if (frame().size() != size) glfwSetWindowSize(handle(), size.width, size.height);
        if (request.monitor) glfwSetWindowPos(handle(), windowed_.left, windowed_.top);
        if (request.shown) glfwShowWindow(handle());
    }
    glfwMakeContextCurrent(handle());
    askForVsync();
    listen();
    pump(0);
}

void Window::listen() {
    glfwSetWindowUserPointer(handle(), this);
    glfwSetKeyCallback(handle(), [](GLFWwindow* window, int key, int scancode, int action, int modifiers) {
        const bool down = action != GLFW_RELEASE;
        ownerOf(window).events_.emplace_back(
            input::Key{followLayout(key, scancode), modifiersAfter(key, down, modifiers), down, action == GLFW_REPEAT});
    });
    glfwSetCharCallback(handle(), [](GLFWwindow* window, unsigned int codePoint) {
        ownerOf(window).events_.emplace_back(input::Character{codePoint});
    });
    glfwSetCursorPosCallback(handle(), [](GLFWwindow* window, double x, double y) {
        Window& owner = ownerOf(window);
        owner.events_.emplace_back(input::Move{glm::dvec2(x, y) * owner.pixelsPerUnit()});
    });
    glfwSetCursorEnterCallback(handle(), [](GLFWwindow* window, int entered) {
        if (entered == GLFW_FALSE) ownerOf(window).events_.emplace_back(input::Leave{});
    });
    glfwSetMouseButtonCallback(handle(), [](GLFWwindow* window, int button, int action, int modifiers) {
        ownerOf(window).events_.emplace_back(input::Button{button, modifiers, action == GLFW_PRESS});
    });
    glfwSetScrollCallback(handle(), [](GLFWwindow* window, double x, double y) {
        ownerOf(window).events_.emplace_back(input::Wheel{{x, y}});
    });
    glfwSetDropCallback(handle(), [](GLFWwindow* window, int count, const char** paths) {
        if (count > 0) ownerOf(window).events_.emplace_back(input::Drop{platform::pathFromUtf8(paths[0])});
    });
    glfwSetWindowRefreshCallback(handle(), [](GLFWwindow* window) { ownerOf(window).damaged_ = true; });
    glfwSetFramebufferSizeCallback(handle(), [](GLFWwindow* window, int, int) { ownerOf(window).damaged_ = true; });
    glfwSetWindowContentScaleCallback(handle(),
                                      [](GLFWwindow* window, float, float) { ownerOf(window).damaged_ = true; });
    glfwSetWindowPosCallback(handle(), [](GLFWwindow* window, int, int) { ownerOf(window).damaged_ = true; });

    // A pointer that already rests on the window has not moved, but may click.
    glm::dvec2 pointer;
    glfwGetCursorPos(handle(), &pointer.x, &pointer.y);
    events_.emplace_back(input::Move{pointer * pixelsPerUnit()});
}

void Window::pump(double seconds) {
    if (seconds > 0) {
        glfwWaitEventsTimeout(seconds);
    } else {
        glfwPollEvents();
    }
    // GLFW takes a window off a monitor that was unplugged, and leaves it as large as that was.
    if (wantsFullscreen_ && !fullscreen()) leaveFullscreen();
    if (damaged_) {
        const GLFWvidmode* mode = modeOf(currentMonitor());
        refreshRate_ = mode != nullptr ? mode->refreshRate : 0;
    }
}

void Window::swap() {
    glfwSwapBuffers(handle());
}

std::function<void(bool)> Window::secondContext() {
    // The hints are still those that gave this window its context. Under another name, no desktop lists the two as one.
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "Shaders");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "shaders");
    unseen_.reset(glfwCreateWindow(1, 1, "", nullptr, handle()));
    if (unseen_ == nullptr) return {};
    return [window = unseen_.get()](bool current) { glfwMakeContextCurrent(current ? window : nullptr); };
}

bool Window::closing() const {
    return glfwWindowShouldClose(handle()) == GLFW_TRUE;
}

void Window::close() {
    glfwSetWindowShouldClose(handle(), GLFW_TRUE);
}

bool Window::hidden() const {
    return glfwGetWindowAttrib(handle(), GLFW_ICONIFIED) == GLFW_TRUE || framebufferSize().area() <= 0;
}

Size Window::framebufferSize() const {
    Size size;
    glfwGetFramebufferSize(handle(), &size.width, &size.height);
    return size;
}

double Window::pixelsPerUnit() const {
    int width = 0;
    glfwGetWindowSize(handle(), &width, nullptr);
    const int pixels = framebufferSize().width;
    return width > 0 && pixels > 0 ? static_cast<double>(pixels) / width : 1;
}

float Window::contentScale() const {
    float scale = 1;
    glfwGetWindowContentScale(handle(), &scale, nullptr);
    return std::isfinite(scale) && scale > 0 ? scale : 1;
}

Rect Window::frame() const {
    Rect area;
    glfwGetWindowPos(handle(), &area.left, &area.top);
    glfwGetWindowSize(handle(), &area.width, &area.height);
    return area;
}

Size Window::windowedSize() const {
    return scaled(fullscreen() ? windowed_.size() : frame().size(), 1 / unitScale());
}

GLFWmonitor* Window::currentMonitor() const {
    if (GLFWmonitor* own = glfwGetWindowMonitor(handle())) return own;
    const Rect area = frame();
    GLFWmonitor* best = glfwGetPrimaryMonitor();
    for (GLFWmonitor* monitor : monitors()) {
        const auto overlap = [&](GLFWmonitor* with) { return workArea(with).intersected(area).size().area(); };
        if (overlap(monitor) > overlap(best)) best = monitor;
    }
    return best;
}

bool Window::fullscreen() const {
    return glfwGetWindowMonitor(handle()) != nullptr;
}

void Window::setFullscreen(bool wanted) {
    if (wanted == fullscreen()) return;
    if (!wanted) {
        leaveFullscreen();
        return;
    }
    GLFWmonitor* monitor = currentMonitor();
    const GLFWvidmode* mode = modeOf(monitor);
    if (mode == nullptr) return;
    windowed_ = frame();
    wantsFullscreen_ = true;
    glfwSetWindowMonitor(handle(), monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
    askForVsync();
}

void Window::leaveFullscreen() {
    wantsFullscreen_ = false;
    const auto showsIt = [&](GLFWmonitor* monitor) { return !workArea(monitor).intersected(windowed_).empty(); };
    if (std::none_of(monitors().begin(), monitors().end(), showsIt)) {
        windowed_ = centredIn(workArea(glfwGetPrimaryMonitor()), windowed_.size());
    }
    glfwSetWindowMonitor(handle(), nullptr, windowed_.left, windowed_.top, windowed_.width, windowed_.height,
                         GLFW_DONT_CARE);
    askForVsync();
}

bool Window::setIcon(std::vector<formats::Image> images) {
    std::vector<GLFWimage> icons;
    icons.reserve(images.size());
    for (formats::Image& image : images) icons.push_back({image.size.width, image.size.height, image.rgba.data()});
    glfwGetError(nullptr);
    glfwSetWindowIcon(handle(), static_cast<int>(icons.size()), icons.data());
    return glfwGetError(nullptr) == GLFW_NO_ERROR;
}

std::string Window::clipboard() const {
    const char* text = glfwGetClipboardString(handle());
    return text != nullptr ? text : "";
}

void Window::setClipboard(const std::string& text) {
    glfwSetClipboardString(handle(), text.c_str());
}

}  // namespace chromalife::ui
