#include "ui/window/desktop/foreign_window.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <optional>
#include <utility>

#include "core/error.hpp"
#include "ui/window/desktop/xlib.hpp"

namespace chromalife::ui::x11 {

#if CHROMALIFE_X11

namespace {

/// Xlib's error handler belongs to the process, and is given no state.
struct Watch {
    ::Display* display = nullptr;  ///< A second connection, since a handler may not use the one that failed.
    ::Window window = None;
    XErrorHandler usualHandler = nullptr;
} watch;

std::optional<XWindowAttributes> lookAtWatched() {
    XWindowAttributes attributes{};
    if (XGetWindowAttributes(watch.display, watch.window, &attributes) == 0) return std::nullopt;
    return attributes;
}

int endIfWatchedIsGone(::Display* display, XErrorEvent* error) {
    if (display == watch.display) return 0;
    if (!lookAtWatched()) std::_Exit(EXIT_SUCCESS);
    return watch.usualHandler(display, error);
}

void stopWatching() {
    XCloseDisplay(watch.display);
    XSetErrorHandler(std::exchange(watch, {}).usualHandler);
}

const char* whyNotDrawable(const std::optional<XWindowAttributes>& found) {
    if (!found) return "there is no such window";
    if (found->c_class == InputOnly) return "it only takes input";
    return found->root != XDefaultRootWindow(watch.display) ? "it is on another screen than DISPLAY names" : nullptr;
}

}  // namespace

ForeignWindow::ForeignWindow(std::uint32_t id) : id_(id) {
    if (glfwDisplay() == nullptr) throw MachineError("drawing in another program's window needs a GLFW built for X11");
    if (id == 0) id_ = XDefaultRootWindow(glfwDisplay());
    ::Display* second = XOpenDisplay(XDisplayString(glfwDisplay()));
    if (second == nullptr) throw MachineError("the X server takes no more connections");
    watch = {second, id_, XSetErrorHandler(endIfWatchedIsGone)};
    if (const char* reason = whyNotDrawable(lookAtWatched())) {
        stopWatching();
        throw InputError(fmt::format("cannot draw in the X11 window {:#x}: {}", id_, reason));
    }
    follow();
}

ForeignWindow::~ForeignWindow() {
    XSync(glfwDisplay(), False);  // For any errors that are still on their way.
    stopWatching();
}

void ForeignWindow::embed(GLFWwindow* window) {
    ::Display* display = glfwDisplay();
    child_ = glfwGetX11Window(window);
    // Some versions of GLFW forget the handler when they make a context.
    XSetErrorHandler(endIfWatchedIsGone);
    XSetWindowAttributes attributes{};
    attributes.override_redirect = True;
    attributes.event_mask = StructureNotifyMask | ExposureMask;
    XChangeWindowAttributes(display, child_, CWOverrideRedirect | CWEventMask, &attributes);
    XReparentWindow(display, child_, id_, 0, 0);
    XLowerWindow(display, child_);  // As a drawing on the window itself would be, it is under the other children.
    XMapWindow(display, child_);
    XSync(display, False);
}

bool ForeignWindow::follow() {
    const std::optional<XWindowAttributes> found = lookAtWatched();
    viewable_ = found && found->map_state == IsViewable;
    if (!found) return false;
    const Size size{found->width, found->height};
    if (std::exchange(size_, size) != size && child_ != None) {
        XResizeWindow(glfwDisplay(), child_, size.width, size.height);
        XFlush(glfwDisplay());
    }
    return true;
}

#else

ForeignWindow::ForeignWindow(std::uint32_t id) : id_(id) {
    throw MachineError(fmt::format("cannot draw in the X11 window {:#x}: this build was made without Xlib", id_));
}
ForeignWindow::~ForeignWindow() = default;
void ForeignWindow::embed(GLFWwindow* /*window*/) {}
bool ForeignWindow::follow() {
    return child_ != 0;
}

#endif

}  // namespace chromalife::ui::x11
