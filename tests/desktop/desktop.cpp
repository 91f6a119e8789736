#include "desktop/desktop.hpp"

#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>

#include <chrono>
#include <sstream>
#include <thread>
#include <utility>

namespace chromalife::testing {
namespace {

/// No mouse bindings. To focus on a click, openbox holds each press until it has seen it, and keys overtake the press.
constexpr std::string_view kManagerSettings =
    R"(<openbox_config xmlns="http://openbox.org/3.4/rc"><mouse/></openbox_config>)";

void require(bool happened, const std::string& what) {
    if (!happened) throw std::runtime_error(what);
}

std::string wordsFor(int first, int second) {
    return std::to_string(first) + " " + std::to_string(second);
}

struct Sighting {
    Point pointer;
    Rect area;
    int scroll = 0;
    std::string path;
};

std::vector<Sighting> sightingsIn(const std::string& controls) {
    std::istringstream lines(controls);
    std::vector<Sighting> all;
    Sighting each;
    lines >> each.pointer.x >> each.pointer.y;
    while (lines >> each.area.left >> each.area.top >> each.area.width >> each.area.height >> each.scroll &&
           std::getline(lines >> std::ws, each.path)) {
        all.push_back(each);
    }
    return all;
}

std::optional<Sighting> sightingOf(const std::string& name, const std::string& controls) {
    std::vector<Sighting> found = sightingsIn(controls);
    std::erase_if(found, [&](const Sighting& each) { return !each.path.ends_with('/' + name); });
    require(found.size() < 2, "several controls are called \"" + name + "\":\n" + controls);
    return found.empty() ? std::nullopt : std::optional(found.front());
}

}  // namespace

bool eventually(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    return true;
}

struct Desktop::Connection {
    std::unique_ptr<Display, int (*)(Display*)> display;

    Window root() const { return XDefaultRootWindow(display.get()); }

    Atom atom(const char* name) const { return XInternAtom(display.get(), name, False); }

    /// A property of 32-bit values, which Xlib hands over as longs.
    std::vector<unsigned long> values(Window window, const char* property, Atom wanted) const {
        Atom type = 0;
        int format = 0;
        unsigned long count = 0;
        unsigned long left = 0;
        unsigned char* data = nullptr;
        XGetWindowProperty(display.get(), window, atom(property), 0, 1L << 20, False, wanted, &type, &format, &count,
                           &left, &data);
        const auto* first = reinterpret_cast<unsigned long*>(data);
        std::vector<unsigned long> all(first, first + count);
        XFree(data);
        return all;
    }

    /// The window that a property of the root names, or 0.
    Window named(const char* property) const {
        const std::vector<unsigned long> windows = values(root(), property, XA_WINDOW);
        return windows.empty() ? 0 : windows.front();
    }
    Window client() const { return named("_NET_CLIENT_LIST"); }

    bool clientHasKeyboard() const {
        Window focus = 0;
        int revertsTo = 0;
        XGetInputFocus(display.get(), &focus, &revertsTo);
        return focus != 0 && focus == client();
    }
};

bool Desktop::available() {
    return isInstalled("Xvfb") && isInstalled("openbox") && isInstalled("xdotool") && isInstalled("xclip");
}

Desktop::Desktop(Size screen)
    : server_({{"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0",
                std::to_string(screen.width) + "x" + std::to_string(screen.height) + "x24"}}) {
    require(eventually([&] { return server_.output().ends_with('\n'); }), "Xvfb did not start");
    display_ = ':' + std::to_string(std::stoi(server_.output()));
    connection_ = std::make_unique<Connection>(Connection{{XOpenDisplay(display_.c_str()), XCloseDisplay}});
    require(connection_->display != nullptr, "cannot connect to Xvfb");
    // On a busy machine a key may be released so late that it repeats.
    XAutoRepeatOff(connection_->display.get());
    manager_ = std::make_unique<Process>(onScreen({"openbox", "--sm-disable", "--startup", "echo ready",
                                                   "--config-file", reports_.write("openbox.xml", kManagerSettings)}));
    require(eventually([&] { return manager_->output().find("ready") != std::string::npos; }), "openbox did not start");
}

Desktop::~Desktop() = default;

Invocation Desktop::onScreen(std::vector<std::string> arguments) const {
    return {
        std::move(arguments),
        {"DISPLAY=" + display_, "WAYLAND_DISPLAY", "HOME=" + home_.path().string(),
         "XDG_CONFIG_HOME=" + home_.pathOf("config"), "XSCREENSAVER_WINDOW",
         "DBUS_SESSION_BUS_ADDRESS=unix:path=" + home_.pathOf("no-bus"), "LC_ALL=C.UTF-8", "CHROMALIFE_GL_DEBUG=1"}};
}

void Desktop::launch(std::vector<std::string> arguments, const std::vector<std::string>& environment) {
    arguments.insert(arguments.begin(), CHROMALIFE_PROGRAM);
    launchCommand(std::move(arguments), environment);
}

void Desktop::launchCommand(std::vector<std::string> words, const std::vector<std::string>& environment) {
    program_.reset();
    require(eventually([&] { return connection_->client() == 0; }), "the last window did not close");
    Invocation invocation = onScreen(std::move(words));
    invocation.environment.insert(invocation.environment.end(), environment.begin(), environment.end());
    invocation.environment.push_back("CHROMALIFE_CONTROLS=" + reports_.write("controls", ""));
    program_ = std::make_unique<Process>(invocation);
    eventually([&] { return connection_->clientHasKeyboard() || !program_->running(); });
    require(program_->running() && connection_->clientHasKeyboard(), "no window appeared: " + program_->errors());
    status("generation");
}

void Desktop::input(const std::string& words) {
    std::vector<std::string> arguments{"xdotool"};
    std::istringstream stream(words);
    for (std::string word; stream >> word;) arguments.push_back(word);
    require(runToEnd(onScreen(std::move(arguments))).exitCode == 0, "xdotool failed: " + words);
}

void Desktop::enter(const std::string& text) {
    require(runToEnd(onScreen({"xdotool", "type", "--delay", "2", "--", text})).exitCode == 0, "xdotool cannot type");
    keys("Return");
}

void Desktop::point(Point at) {
    const Point onRoot = window().corner() + at;
    input("mousemove " + wordsFor(onRoot.x, onRoot.y));
}

void Desktop::click(Point at, int button) {
    point(at);
    input("mousedown " + std::to_string(button) + " mouseup " + std::to_string(button));
}

void Desktop::drag(Point from, Point to, int button) {
    point(from);
    input("mousedown " + std::to_string(button));
    point(to);
    input("mouseup " + std::to_string(button));
}

void Desktop::resize(Size size) {
    input("getactivewindow windowsize " + wordsFor(size.width, size.height));
    require(eventually([&] { return window().size() == size; }), "the window was not resized");
}

void Desktop::drop(const std::string& uri) {
    Display* display = connection_->display.get();
    const Window source = XCreateSimpleWindow(display, connection_->root(), 0, 0, 1, 1, 0, 0, 0);
    const Window target = connection_->client();
    XSetSelectionOwner(display, connection_->atom("XdndSelection"), source, CurrentTime);
    const auto send = [&](const char* message, long second, long third) {
        XEvent event{};
        event.xclient = {.type = ClientMessage,
                         .window = target,
                         .message_type = connection_->atom(message),
                         .format = 32,
                         .data = {.l = {static_cast<long>(source), second, third}}};
        XSendEvent(display, target, False, NoEventMask, &event);
    };
    constexpr long kProtocolVersion = 5;
    send("XdndEnter", kProtocolVersion << 24, static_cast<long>(connection_->atom("text/uri-list")));
    send("XdndDrop", 0, CurrentTime);

    XEvent event{};
    require(eventually([&] { return XCheckTypedEvent(display, SelectionRequest, &event) == True; }),
            "the drop was not taken");
    const XSelectionRequestEvent asked = event.xselectionrequest;
    const std::string list = uri + "\r\n";
    XChangeProperty(display, asked.requestor, asked.property, asked.target, 8, PropModeReplace,
                    reinterpret_cast<const unsigned char*>(list.data()), static_cast<int>(list.size()));
    event.xselection = {.type = SelectionNotify,
                        .requestor = asked.requestor,
                        .selection = asked.selection,
                        .target = asked.target,
                        .property = asked.property};
    XSendEvent(display, asked.requestor, False, NoEventMask, &event);
    XFlush(display);
}

std::optional<Rect> Desktop::shown(const std::string& name) const {
    const std::optional<Sighting> seen = sightingOf(name, controls());
    return seen && seen->scroll == 0 ? std::optional(seen->area) : std::nullopt;
}

std::vector<std::string> Desktop::shownUnder(const std::string& start) const {
    std::vector<std::string> paths;
    for (const Sighting& each : sightingsIn(controls())) {
        if (each.scroll == 0 && each.path.starts_with(start)) paths.push_back(each.path);
    }
    return paths;
}

std::vector<std::pair<std::string, Rect>> Desktop::allShown() const {
    std::vector<std::pair<std::string, Rect>> all;
    for (const Sighting& each : sightingsIn(controls())) {
        if (each.scroll == 0) all.emplace_back(each.path, each.area);
    }
    return all;
}

Rect Desktop::find(const std::string& name) const {
    std::optional<Rect> area;
    eventually([&] { return (area = shown(name)).has_value(); });
    if (!area) throw std::runtime_error("\"" + name + "\" is not in view among:\n" + controls());
    return *area;
}

void Desktop::click(const char* name) {
    std::optional<Point> aimed;
    int turns = 0;
    // A frame that has the pointer where it was put has also dealt with all the input before that.
    const bool reached = eventually([&] {
        const std::optional<Sighting> seen = sightingOf(name, controls());
        if (!seen) return false;
        Point wanted = centreOf(seen->area);
        // In the region's margin, and at another pixel after each turn of the wheel.
        if (seen->scroll != 0) wanted.x = seen->area.left + 2 + turns % 2;
        if (std::exchange(aimed, wanted) != wanted) point(wanted);
        if (seen->pointer != wanted) return false;
        if (seen->scroll == 0) return true;
        input(seen->scroll < 0 ? "click 4" : "click 5");
        ++turns;
        return false;
    });
    require(reached, std::string("cannot reach \"") + name + "\" among:\n" + controls());
    input("mousedown 1 mouseup 1");
}

std::string Desktop::status(const std::string& key) {
    const std::size_t before = program_->output().size();
    keys("d");
    std::string line;
    eventually([&] { return (line = program_->output().substr(before)).ends_with('\n') || !program_->running(); });
    const std::size_t name = line.find('"' + key + "\":");
    require(name != std::string::npos, "D did not give " + key + ": " + line + program_->errors());
    const std::size_t start = name + key.size() + 3;
    return line.substr(start, std::min(line.find(",\"", start), line.rfind('}')) - start);
}

bool Desktop::reaches(const std::string& key, const std::string& value) {
    return eventually([&] { return status(key) == value; });
}

bool Desktop::says(const std::string& text) {
    return eventually([&] { return program_->errors().find(text) != std::string::npos; });
}

Rect Desktop::window() const {
    Window window = 0;
    require(eventually([&] { return (window = connection_->client()) != 0; }), "there is no window");
    XWindowAttributes attributes{};
    XGetWindowAttributes(connection_->display.get(), window, &attributes);
    Rect area{0, 0, attributes.width, attributes.height};
    Window child = 0;
    XTranslateCoordinates(connection_->display.get(), window, connection_->root(), 0, 0, &area.left, &area.top, &child);
    return area;
}

std::uint32_t Desktop::pixel(Point at) const {
    return pixels({at.x, at.y, 1, 1}).front();
}

std::vector<std::uint32_t> Desktop::pixels(const Rect& area) const {
    const Point onRoot = window().corner() + area.corner();
    XImage* image = XGetImage(connection_->display.get(), connection_->root(), onRoot.x, onRoot.y, area.width,
                              area.height, AllPlanes, ZPixmap);
    std::vector<std::uint32_t> colours;
    forEachCellOf({0, 0, area.width, area.height}, [&](Point at) {
        colours.push_back(static_cast<std::uint32_t>(XGetPixel(image, at.x, at.y) & 0xffffffU));
    });
    XDestroyImage(image);
    return colours;
}

std::vector<unsigned long> Desktop::icons() const {
    return connection_->values(connection_->client(), "_NET_WM_ICON", XA_CARDINAL);
}

void Desktop::setClipboard(const std::string& text) {
    Invocation owner = onScreen({"xclip", "-quiet", "-selection", "clipboard"});
    owner.input = text;
    clipboardOwner_ = std::make_unique<Process>(owner);
    require(eventually([&] { return clipboard() == text; }), "xclip did not take the clipboard");
}

std::string Desktop::clipboard() const {
    return runToEnd(onScreen({"xclip", "-out", "-selection", "clipboard"})).output;
}

}  // namespace chromalife::testing
