#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/geometry.hpp"
#include "formats/images/image.hpp"
#include "ui/shell/display.hpp"
#include "ui/shell/event_queue.hpp"
#include "ui/shell/window_placement.hpp"

namespace chromalife::ui {
namespace x11 {
class ForeignWindow;
}

struct WindowRequest {
    Size size;
    /// The size is for a 96-dpi screen: it grows with the desktop's scale, and shrinks to the monitor's work area.
    bool adapts = false;
    std::optional<int> monitor;  ///< With kAllMonitors it is fullscreen in any case.
    std::optional<int> avoids;   ///< A monitor to keep off, if none is named and there is another.
    bool fullscreen = false;
    bool shown = true;
    const char* title = "Chromalife";
    /// As for x11::ForeignWindow. The window then fills that one and takes no input, and nothing else here counts.
    std::optional<std::uint32_t> inside;
};

/// A window with an OpenGL context.
class Window {
public:
    /// Its context becomes current, unless it `sharesWith` another window: then it has that one's objects, leaves its
    /// context current, and leaves waiting for vsync to it. Throws InputError for a monitor or a window that does not
    /// exist, and MachineError if no context can be had.
    explicit Window(const WindowRequest& request, const Window* sharesWith = nullptr);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    GLFWwindow* handle() const { return handle_.get(); }

    /// Takes in what has happened, to any window. If nothing has, waits for at most `seconds`.
    void pump(double seconds);
    std::deque<InputEvent>& events() { return queue_.events(); }
    /// Whether the picture was lost or resized since the last call.
    bool takeDamage() { return queue_.takeDamage(); }
    void makeCurrent() const;
    void swap();
    /// Makes a context that shares the window's objects, and lasts as long as it does. The function makes that current
    /// on the calling thread, or lets go of it. It is empty if the driver has no second context to give.
    std::function<void(bool current)> secondContext();

    bool closing() const;
    void close();
    /// Minimised, or without a single pixel.
    bool hidden() const;
    Size framebufferSize() const;
    /// Framebuffer pixels to a pixel of a 96-dpi screen.
    float contentScale() const;
    /// In hertz; 0 if unknown.
    int refreshRate() const { return refreshRate_; }
    /// The size outside fullscreen, as it would be on a 96-dpi screen.
    Size windowedSize() const;

    WindowPlacement& placement() { return *placement_; }
    bool fullscreen() const { return placement_->fullscreen(); }
    /// Whether it lies inside another program's window.
    bool embedded() const { return foreign_ != nullptr; }

    /// One picture in several sizes. Returns false where windows have no icons, as on Wayland and macOS.
    bool setIcon(std::vector<formats::Image> images);

    /// The title names this file before the program, or no file if it is empty.
    void nameFile(const std::filesystem::path& file);

    std::string clipboard() const;
    void setClipboard(const std::string& text);

private:
    struct Destroy {
        void operator()(GLFWwindow* window) const;
    };

    void openOnDesktop(const WindowRequest& request, GLFWwindow* sharesWith);
    void openInside(std::uint32_t id);
    /// Window units to a pixel of a 96-dpi screen: the scale on X11 and Windows, and 1 on Wayland and macOS.
    double unitScale() const { return contentScale() / pixelsPerUnit(handle()); }

    std::shared_ptr<Display> display_;
    std::unique_ptr<x11::ForeignWindow> foreign_;
    EventQueue queue_;
    std::unique_ptr<GLFWwindow, Destroy> handle_;
    std::unique_ptr<GLFWwindow, Destroy> unseen_;  ///< GLFW has no context without a window.
    std::optional<WindowPlacement> placement_;     ///< Set once there is a handle.
    int refreshRate_ = 0;
    std::string title_;  ///< Without any file.
    std::filesystem::path namedFile_;
};

}  // namespace chromalife::ui
