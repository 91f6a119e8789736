// All that the program asks of a window system. `desktop/` answers through GLFW and `browser/` through a web page; a
// build has one of the two, and no other folder of `ui` knows which.
#pragma once

#include <glad/gl.h>

#include <cstdint>
#include <deque>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/geometry.hpp"
#include "formats/images/image.hpp"
#include "platform/clipboard.hpp"
#include "ui/window/input.hpp"
#include "ui/window/window_placement.hpp"

namespace chromalife::ui {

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

enum class PointerShape { Arrow, Text, Hand, ResizeAcross, ResizeDown, Hidden };

/// Keeps the screen from blanking for as long as it lives. It never waits for the system.
class WakeLock {
public:
    virtual ~WakeLock() = default;
    /// Says once, when that is known, that no way to do it has worked.
    virtual std::optional<std::string> takeFailure() = 0;
};

/// A window with an OpenGL context.
class Window {
public:
    explicit Window(std::string title) : title_(std::move(title)) {}
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    virtual ~Window() = default;

    /// Takes in what has happened, to any window. If nothing has, it may wait for at most `seconds`.
    virtual void pump(double seconds) = 0;
    /// A function by which any thread can end that wait.
    virtual std::function<void()> waker() const = 0;
    virtual std::deque<InputEvent>& events() = 0;
    /// Whether the picture was lost or resized since the last call.
    virtual bool takeDamage() = 0;

    virtual GLADloadfunc glLoader() const = 0;
    /// The first line of a shader that does not go through that loader.
    virtual const char* glslVersion() const = 0;
    virtual void makeCurrent() const = 0;
    virtual void swap() = 0;
    /// Makes a context that shares the window's objects, and lasts as long as it does. The function makes that current
    /// on the calling thread, or lets go of it. It is empty if the driver has no second context to give.
    virtual std::function<void(bool current)> secondContext() { return {}; }

    virtual bool closing() const { return false; }
    virtual void close() {}
    /// Minimised, in a hidden tab, or without a single pixel.
    virtual bool hidden() const = 0;
    virtual Size framebufferSize() const = 0;
    /// Framebuffer pixels to a pixel of a 96-dpi screen.
    virtual float contentScale() const = 0;
    /// Whether it is mostly worked with fingers.
    virtual bool touchScreen() const { return false; }
    /// In hertz; 0 if unknown.
    virtual int refreshRate() const { return 0; }
    /// The size outside fullscreen, as it would be on a 96-dpi screen. Empty if it is not ours to choose.
    virtual Size windowedSize() const { return {}; }

    virtual WindowPlacement& placement() = 0;
    bool fullscreen() { return placement().fullscreen(); }
    /// Whether it lies inside another program's window.
    virtual bool embedded() const { return false; }
    virtual void focus() {}
    /// Keeps it over that window, even while that is fullscreen. Null undoes it.
    virtual void stayOver(const Window* /*under*/) {}
    /// The window must outlive the lock.
    virtual std::unique_ptr<WakeLock> keepAwake() = 0;

    /// One picture in several sizes, the largest last. Returns false where windows have no icons, as on Wayland and
    /// macOS.
    virtual bool setIcon(std::vector<formats::Image> images) = 0;
    /// The title names this file before the program, or no file if it is empty.
    void nameFile(const std::filesystem::path& file);
    /// It costs nothing if the shape is the same as before.
    virtual void showPointer(PointerShape shape) = 0;
    /// Says whether a field is being typed in, for which a phone shows its keyboard.
    virtual void expectText(bool /*typing*/) {}
    /// Returns false if the system has no picker of its own. The chosen file comes as an input::Drop.
    virtual bool showFilePicker() { return false; }

    virtual std::string clipboard() const = 0;
    virtual void setClipboard(const std::string& text) = 0;
    /// As platform::readClipping().
    virtual std::optional<platform::Clipping> clipping() const = 0;

private:
    virtual void setTitle(const std::string& title) = 0;

    std::string title_;  ///< Without any file.
    std::filesystem::path namedFile_;
};

/// Its context becomes current, unless it `sharesWith` another window, which must outlive it. Then it has that one's
/// objects, leaves its context current and leaves waiting for vsync to it; and its input is among that one's events, in
/// place of that one's mouse. Throws InputError for a monitor or a window that does not exist, and MachineError if no
/// context can be had.
std::unique_ptr<Window> openWindow(const WindowRequest& request, Window* sharesWith = nullptr);

}  // namespace chromalife::ui
