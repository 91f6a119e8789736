#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/geometry.hpp"
#include "formats/images/image.hpp"
#include "ui/shell/input.hpp"

struct GLFWmonitor;
struct GLFWwindow;

namespace chromalife::ui {

/// Keeps GLFW initialised.
class Display {
public:
    /// Throws MachineError if there is no display.
    Display();
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;
    ~Display();

    /// One line for each, its number first.
    std::vector<std::string> describeMonitors() const;
};

struct WindowRequest {
    Size size;
    /// The size is for a 96-dpi screen: it grows with the desktop's scale, and shrinks to the monitor's work area.
    bool adapts = false;
    std::optional<int> monitor;
    bool fullscreen = false;
    bool shown = true;
};

/// A window with a current OpenGL context. It queues all input, so that none is lost however slow the frames are.
class Window {
public:
    /// Throws InputError for a monitor that does not exist, and MachineError if no context can be had.
    explicit Window(const WindowRequest& request);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    GLFWwindow* handle() const { return handle_.get(); }

    /// Takes in what has happened. If nothing has, waits for at most `seconds`.
    void pump(double seconds);
    std::deque<InputEvent>& events() { return events_; }
    /// Whether the picture was lost or resized since the last call.
    bool takeDamage() { return std::exchange(damaged_, false); }
    void swap();
    /// Makes a context that shares the window's objects, and lasts as long as it does. The function makes that current
    /// on the calling thread, or lets go of it. It is empty if the driver has no second context to give.
    std::function<void(bool current)> secondContext();

    bool closing() const;
    void close();
    /// Minimised, or without a single pixel.
    bool hidden() const;
    Size framebufferSize() const;
    /// Framebuffer pixels to a window unit: 2 on a Retina screen, but always 1 on X11 and Windows.
    double pixelsPerUnit() const;
    /// Framebuffer pixels to a pixel of a 96-dpi screen.
    float contentScale() const;
    /// In hertz; 0 if unknown.
    int refreshRate() const { return refreshRate_; }
    /// The size outside fullscreen, as it would be on a 96-dpi screen.
    Size windowedSize() const;

    bool fullscreen() const;
    void setFullscreen(bool wanted);

    /// One picture in several sizes. Returns false where windows have no icons, as on Wayland and macOS.
    bool setIcon(std::vector<formats::Image> images);

    std::string clipboard() const;
    void setClipboard(const std::string& text);

private:
    struct Destroy {
        void operator()(GLFWwindow* window) const;
    };

    void listen();
    /// Window units to a pixel of a 96-dpi screen: the scale on X11 and Windows, and 1 on Wayland and macOS.
    double unitScale() const { return contentScale() / pixelsPerUnit(); }
    Rect frame() const;
    GLFWmonitor* currentMonitor() const;
    void leaveFullscreen();

    Display display_;
    std::unique_ptr<GLFWwindow, Destroy> handle_;
    std::unique_ptr<GLFWwindow, Destroy> unseen_;  ///< GLFW has no context without a window.
    std::deque<InputEvent> events_;
    Rect windowed_;  ///< Where to go back to from fullscreen.
    bool wantsFullscreen_ = false;
    bool damaged_ = true;
    int refreshRate_ = 0;
};

}  // namespace chromalife::ui
