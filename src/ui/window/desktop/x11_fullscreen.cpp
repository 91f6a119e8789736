#include "ui/window/desktop/x11_fullscreen.hpp"

#include <algorithm>
#include <vector>

#include "ui/window/desktop/xlib.hpp"
#include "ui/window/monitor_layout.hpp"

#if CHROMALIFE_X11
#include <dlfcn.h>

namespace chromalife::ui::x11 {
namespace {

Atom fullscreenMonitorsAtom() {
    return XInternAtom(glfwDisplay(), "_NET_WM_FULLSCREEN_MONITORS", False);
}

bool managerSupports(Atom hint) {
    ::Display* display = glfwDisplay();
    Atom type = None;
    int format = 0;
    unsigned long count = 0;
    unsigned long left = 0;
    unsigned char* data = nullptr;
    XGetWindowProperty(display, XDefaultRootWindow(display), XInternAtom(display, "_NET_SUPPORTED", False), 0, 4096,
                       False, XA_ATOM, &type, &format, &count, &left, &data);
    const auto* hints = reinterpret_cast<const Atom*>(data);
    const bool found = format == 32 && std::count(hints, hints + count, hint) > 0;
    XFree(data);
    return found;
}

/// Window managers number monitors as Xinerama does. GLFW has loaded that library if it is there, but tells nothing.
std::vector<Rect> xineramaHeads() {
    struct Head {
        int number;
        short left, top, width, height;
    };
    void* library = dlopen("libXinerama.so.1", RTLD_LAZY | RTLD_NOLOAD);
    if (library == nullptr) return {};
    const auto query = reinterpret_cast<Head* (*)(::Display*, int*)>(dlsym(library, "XineramaQueryScreens"));
    int count = 0;
    Head* first = query != nullptr ? query(glfwDisplay(), &count) : nullptr;
    std::vector<Rect> areas;
    for (const Head& head : std::span(first, first != nullptr ? count : 0))
        areas.push_back({head.left, head.top, head.width, head.height});
    XFree(first);
    dlclose(library);
    return areas;
}

}  // namespace

bool inUse() {
    return glfwDisplay() != nullptr;
}

bool managerSpansMonitors() {
    return inUse() && managerSupports(fullscreenMonitorsAtom()) && !xineramaHeads().empty();
}

void spanMonitors(GLFWwindow* window) {
    constexpr long kFromApplication = 1;
    const OutermostMonitors edges = outermostOf(xineramaHeads());
    XEvent event{};
    event.xclient = {.type = ClientMessage,
                     .window = glfwGetX11Window(window),
                     .message_type = fullscreenMonitorsAtom(),
                     .format = 32,
                     .data = {.l = {edges.top, edges.bottom, edges.left, edges.right, kFromApplication}}};
    XSendEvent(glfwDisplay(), XDefaultRootWindow(glfwDisplay()), False,
               SubstructureNotifyMask | SubstructureRedirectMask, &event);
    XFlush(glfwDisplay());
}

void bringToMonitor(GLFWwindow* window, const Rect& monitor) {
    if (!inUse() || managerSpansMonitors()) return;
    XMoveResizeWindow(glfwDisplay(), glfwGetX11Window(window), monitor.left, monitor.top, monitor.width,
                      monitor.height);
    XFlush(glfwDisplay());
}

void keepOver(GLFWwindow* window, GLFWwindow* under) {
    if (!inUse()) return;
    if (under != nullptr) {
        XSetTransientForHint(glfwDisplay(), glfwGetX11Window(window), glfwGetX11Window(under));
    } else {
        XDeleteProperty(glfwDisplay(), glfwGetX11Window(window), XA_WM_TRANSIENT_FOR);
    }
    XFlush(glfwDisplay());
}

}  // namespace chromalife::ui::x11

#else

namespace chromalife::ui::x11 {

bool inUse() {
    return false;
}
bool managerSpansMonitors() {
    return false;
}
void spanMonitors(GLFWwindow* /*window*/) {}
void bringToMonitor(GLFWwindow* /*window*/, const Rect& /*monitor*/) {}
void keepOver(GLFWwindow* /*window*/, GLFWwindow* /*under*/) {}

}  // namespace chromalife::ui::x11

#endif
