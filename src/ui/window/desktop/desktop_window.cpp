#include "ui/window/desktop/desktop_window.hpp"

#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "core/error.hpp"
#include "gl/device.hpp"
#include "ui/window/desktop/desktop_wake_lock.hpp"
#include "ui/window/desktop/x11_fullscreen.hpp"

namespace chromalife::ui {
namespace {

Size scaled(Size size, double factor) {
    return {static_cast<int>(std::lround(size.width * factor)), static_cast<int>(std::lround(size.height * factor))};
}

Size shrunkTo(const Rect& area, Size size) {
    return area.empty() ? size : Size{std::min(size.width, area.width), std::min(size.height, area.height)};
}

GLFWwindow* createWindow(Size size, GLFWmonitor* fullscreenOn, GLFWwindow* sharesWith) {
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
            GLFWwindow* window = glfwCreateWindow(size.width, size.height, "Chromalife", fullscreenOn, sharesWith);
            if (window != nullptr) return window;
        }
    }
    throw MachineError(fmt::format("cannot open a window with OpenGL 3.3 or later: {}", lastGlfwError()));
}

int monitorFor(const WindowRequest& request) {
    if (request.monitor && *request.monitor != kAllMonitors) return *request.monitor;
    const int beside = request.avoids ? monitorBeside(connectedMonitors(), *request.avoids) : 0;
    return beside < monitorCount() ? beside : 0;
}

/// 0 stands for the desktop's own arrow.
int glfwShapeOf(PointerShape shape) {
    switch (shape) {
        case PointerShape::Text: return GLFW_IBEAM_CURSOR;
        case PointerShape::Hand: return GLFW_HAND_CURSOR;
        case PointerShape::ResizeAcross: return GLFW_HRESIZE_CURSOR;
        case PointerShape::ResizeDown: return GLFW_VRESIZE_CURSOR;
        default: return 0;
    }
}

}  // namespace

std::unique_ptr<Window> openWindow(const WindowRequest& request, Window* sharesWith) {
    return std::make_unique<DesktopWindow>(request, static_cast<DesktopWindow*>(sharesWith));
}

void DesktopWindow::Destroy::operator()(GLFWwindow* window) const {
    glfwDestroyWindow(window);
}

DesktopWindow::DesktopWindow(const WindowRequest& request, DesktopWindow* sharesWith)
    : Window(request.title),
      display_(sharesWith != nullptr ? sharesWith->display_ : std::make_shared<Display>(request.inside.has_value())) {
    if (request.inside) {
        openInside(*request.inside);
    } else {
        openOnDesktop(request, sharesWith != nullptr ? sharesWith->handle() : nullptr);
    }
    makeCurrent();
    if (sharesWith != nullptr) {
        glfwSwapInterval(0);
        sharesWith->makeCurrent();
        queue_.forwardTo(sharesWith->queue_);
    } else {
        askForVsync();
    }
    queue_.listenTo(handle());
    pump(0);
}

void DesktopWindow::openOnDesktop(const WindowRequest& request, GLFWwindow* sharesWith) {
    const int number = monitorFor(request);
    // Some X servers tell of no monitor at all.
    const Monitor monitor = monitorCount() > 0 || request.monitor == number ? monitorNumbered(number) : Monitor{};
    const bool spans = request.monitor == kAllMonitors && !monitor.area.empty();
    const bool fills = request.fullscreen && !spans && !monitor.area.empty();
    Size size = request.adapts ? shrunkTo(monitor.workArea, request.size) : request.size;

    // On Windows this also resizes a window that moves to a monitor of another scale.
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, request.adapts ? GLFW_TRUE : GLFW_FALSE);
    if (fills) glfwWindowHint(GLFW_REFRESH_RATE, monitor.refreshRate);
    const Size first = spans ? boundsOf(connectedMonitors()).size() : fills ? monitor.area.size() : size;
    handle_.reset(createWindow(first, fills ? monitorHandle(number) : nullptr, sharesWith));
    glfwSetWindowTitle(handle(), request.title);
    if (request.adapts) size = shrunkTo(monitor.workArea, scaled(request.size, unitScale()));
    const Rect windowed = centredIn(monitor.workArea, size);
    placement_.emplace(handle(), windowed);
    if (fills || spans) {
        makeCurrent();
        placement_->fill(spans ? kAllMonitors : number);
    } else {
        if (placement_->windowedSize() != size) glfwSetWindowSize(handle(), size.width, size.height);
        if (request.monitor || request.avoids) glfwSetWindowPos(handle(), windowed.left, windowed.top);
    }
    if (request.shown) glfwShowWindow(handle());
}

void DesktopWindow::openInside(std::uint32_t id) {
    foreign_ = std::make_unique<x11::ForeignWindow>(id);
    handle_.reset(createWindow(foreign_->size(), nullptr, nullptr));
    placement_.emplace(handle(), Rect{});
    foreign_->embed(handle());
}

void DesktopWindow::pump(double seconds) {
    if (seconds > 0) {
        glfwWaitEventsTimeout(seconds);
    } else {
        glfwPollEvents();
    }
    if (foreign_) {
        events().clear();
        if (!foreign_->follow()) return close();
    }
    placement_->followMonitors();
    if (queue_.damaged()) refreshRate_ = monitorCount() > 0 ? monitorNumbered(placement_->monitor()).refreshRate : 0;
}

std::function<void()> DesktopWindow::waker() const {
    return glfwPostEmptyEvent;
}

GLADloadfunc DesktopWindow::glLoader() const {
    return glfwGetProcAddress;
}

void DesktopWindow::makeCurrent() const {
    glfwMakeContextCurrent(handle());
}

void DesktopWindow::swap() {
    glfwSwapBuffers(handle());
}

std::function<void(bool)> DesktopWindow::secondContext() {
    // The hints are still those that gave this window its context. Under another name, no desktop lists the two as one.
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "Shaders");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "shaders");
    unseen_.reset(glfwCreateWindow(1, 1, "", nullptr, handle()));
    if (unseen_ == nullptr) return {};
    return [window = unseen_.get()](bool current) { glfwMakeContextCurrent(current ? window : nullptr); };
}

bool DesktopWindow::closing() const {
    return glfwWindowShouldClose(handle()) == GLFW_TRUE;
}

void DesktopWindow::close() {
    glfwSetWindowShouldClose(handle(), GLFW_TRUE);
}

bool DesktopWindow::hidden() const {
    if (foreign_) return !foreign_->viewable();
    return glfwGetWindowAttrib(handle(), GLFW_ICONIFIED) == GLFW_TRUE || framebufferSize().area() <= 0;
}

Size DesktopWindow::framebufferSize() const {
    Size size;
    glfwGetFramebufferSize(handle(), &size.width, &size.height);
    return size;
}

float DesktopWindow::contentScale() const {
    float scale = 1;
    glfwGetWindowContentScale(handle(), &scale, nullptr);
    return std::isfinite(scale) && scale > 0 ? scale : 1;
}

Size DesktopWindow::windowedSize() const {
    return scaled(placement_->windowedSize(), 1 / unitScale());
}

void DesktopWindow::focus() {
    glfwFocusWindow(handle());
}

void DesktopWindow::stayOver(const Window* under) {
    x11::keepOver(handle(), under != nullptr ? static_cast<const DesktopWindow*>(under)->handle() : nullptr);
    if (!onWayland()) glfwSetWindowAttrib(handle(), GLFW_FLOATING, under != nullptr ? GLFW_TRUE : GLFW_FALSE);
}

std::unique_ptr<WakeLock> DesktopWindow::keepAwake() {
    return std::make_unique<DesktopWakeLock>();
}

bool DesktopWindow::setIcon(std::vector<formats::Image> images) {
    std::vector<GLFWimage> icons;
    icons.reserve(images.size());
    for (formats::Image& image : images) icons.push_back({image.size.width, image.size.height, image.rgba.data()});
    glfwGetError(nullptr);
    glfwSetWindowIcon(handle(), static_cast<int>(icons.size()), icons.data());
    return glfwGetError(nullptr) == GLFW_NO_ERROR;
}

void DesktopWindow::setTitle(const std::string& title) {
    glfwSetWindowTitle(handle(), title.c_str());
}

void DesktopWindow::showPointer(PointerShape shape) {
    if (std::exchange(pointer_, shape) == shape) return;
    GLFWcursor*& cursor = cursors_[shape];
    if (cursor == nullptr && glfwShapeOf(shape) != 0) cursor = glfwCreateStandardCursor(glfwShapeOf(shape));
    glfwSetCursor(handle(), cursor);
    glfwSetInputMode(handle(), GLFW_CURSOR, shape == PointerShape::Hidden ? GLFW_CURSOR_HIDDEN : GLFW_CURSOR_NORMAL);
}

std::string DesktopWindow::clipboard() const {
    const char* text = glfwGetClipboardString(handle());
    return text != nullptr ? text : "";
}

void DesktopWindow::setClipboard(const std::string& text) {
    glfwSetClipboardString(handle(), text.c_str());
}

std::optional<platform::Clipping> DesktopWindow::clipping() const {
    // The events that this brings wait for the next frame.
    return platform::readClipping(glfwPollEvents);
}

}  // namespace chromalife::ui
