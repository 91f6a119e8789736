#include "output/x_client.hpp"

#include <X11/Xlib.h>
#include <X11/Xutil.h>

#include <stdexcept>

#if CHROMALIFE_HAS_XSS
#include <X11/extensions/scrnsaver.h>
#endif

namespace chromalife::testing {

struct XClient::Connection {
    std::unique_ptr<Display, int (*)(Display*)> owned;
    Display* display = owned.get();
};

XClient::XClient(const Desktop& desktop) {
    const std::string variable = desktop.onScreen({}).environment.front();
    Display* display = XOpenDisplay(variable.substr(variable.find("DISPLAY=") + 8).c_str());
    if (display == nullptr) throw std::runtime_error("cannot connect to " + variable);
    connection_ = std::make_unique<Connection>(Connection{{display, XCloseDisplay}});
}

XClient::~XClient() = default;

XClient::Id XClient::open(Size size) {
    Display* display = connection_->display;
    XSetWindowAttributes attributes{};
    attributes.override_redirect = True;
    attributes.event_mask = ButtonPressMask;
    const Id window =
        XCreateWindow(display, XDefaultRootWindow(display), 0, 0, size.width, size.height, 0, CopyFromParent,
                      InputOutput, nullptr, CWOverrideRedirect | CWEventMask | CWBackPixel, &attributes);
    XMapRaised(display, window);
    XSync(display, False);
    return window;
}

void XClient::resize(Id window, Size size) {
    XResizeWindow(connection_->display, window, size.width, size.height);
    XSync(connection_->display, False);
}

void XClient::destroy(Id window) {
    XDestroyWindow(connection_->display, window);
    XSync(connection_->display, False);
}

void XClient::askToClose(Id window) {
    Display* display = connection_->display;
    XEvent event{};
    event.xclient = {.type = ClientMessage,
                     .window = window,
                     .message_type = XInternAtom(display, "WM_PROTOCOLS", False),
                     .format = 32,
                     .data = {.l = {static_cast<long>(XInternAtom(display, "WM_DELETE_WINDOW", False))}}};
    XSendEvent(display, window, False, NoEventMask, &event);
    XSync(display, False);
}

bool XClient::wasClicked() {
    XEvent event{};
    return XCheckTypedEvent(connection_->display, ButtonPress, &event) == True;
}

Size XClient::sizeOfChild(Id window) const {
    Window root = 0;
    Window parent = 0;
    Window* children = nullptr;
    unsigned int count = 0;
    XQueryTree(connection_->display, window, &root, &parent, &children, &count);
    XWindowAttributes attributes{};
    if (count == 1) XGetWindowAttributes(connection_->display, children[0], &attributes);
    XFree(children);
    return {attributes.width, attributes.height};
}

int XClient::litIn(const Rect& area) const {
    XImage* image = XGetImage(connection_->display, XDefaultRootWindow(connection_->display), area.left, area.top,
                              area.width, area.height, AllPlanes, ZPixmap);
    int lit = 0;
    forEachCellOf({0, 0, area.width, area.height},
                  [&](Point at) { lit += (XGetPixel(image, at.x, at.y) & 0xffffffU) != 0 ? 1 : 0; });
    XDestroyImage(image);
    return lit;
}

void XClient::blankSoon() {
    XSetScreenSaver(connection_->display, 1, 0, PreferBlanking, DefaultExposures);
    XSync(connection_->display, False);
}

#if CHROMALIFE_HAS_XSS

bool XClient::blanked() const {
    XScreenSaverInfo info{};
    XScreenSaverQueryInfo(connection_->display, XDefaultRootWindow(connection_->display), &info);
    return info.state == ScreenSaverOn;
}

unsigned long XClient::idleTime() const {
    XScreenSaverInfo info{};
    XScreenSaverQueryInfo(connection_->display, XDefaultRootWindow(connection_->display), &info);
    return info.idle;
}

#endif

}  // namespace chromalife::testing
