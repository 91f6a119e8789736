#pragma once

#include <map>

#include "ui/window/desktop/desktop_placement.hpp"
#include "ui/window/desktop/display.hpp"
#include "ui/window/desktop/event_queue.hpp"
#include "ui/window/desktop/foreign_window.hpp"
#include "ui/window/window.hpp"

struct GLFWcursor;

namespace chromalife::ui {

/// One of GLFW's.
class DesktopWindow final : public Window {
public:
    /// As openWindow().
    explicit DesktopWindow(const WindowRequest& request, DesktopWindow* sharesWith = nullptr);

    void pump(double seconds) override;
    std::function<void()> waker() const override;
    std::deque<InputEvent>& events() override { return queue_.events(); }
    bool takeDamage() override { return queue_.takeDamage(); }

    GLADloadfunc glLoader() const override;
    const char* glslVersion() const override { return "#version 330 core"; }
    void makeCurrent() const override;
    void swap() override;
    std::function<void(bool current)> secondContext() override;

    bool closing() const override;
    void close() override;
    bool hidden() const override;
    Size framebufferSize() const override;
    float contentScale() const override;
    int refreshRate() const override { return refreshRate_; }
    Size windowedSize() const override;

    WindowPlacement& placement() override { return *placement_; }
    bool embedded() const override { return foreign_ != nullptr; }
    void focus() override;
    void stayOver(const Window* under) override;
    std::unique_ptr<WakeLock> keepAwake() override;

    bool setIcon(std::vector<formats::Image> images) override;
    void showPointer(PointerShape shape) override;

    std::string clipboard() const override;
    void setClipboard(const std::string& text) override;
    std::optional<platform::Clipping> clipping() const override;

private:
    struct Destroy {
        void operator()(GLFWwindow* window) const;
    };

    GLFWwindow* handle() const { return handle_.get(); }
    void setTitle(const std::string& title) override;
    void openOnDesktop(const WindowRequest& request, GLFWwindow* sharesWith);
    void openInside(std::uint32_t id);
    /// Window units to a pixel of a 96-dpi screen: the scale on X11 and Windows, and 1 on Wayland and macOS.
    double unitScale() const { return contentScale() / pixelsPerUnit(handle()); }

    std::shared_ptr<Display> display_;
    std::unique_ptr<x11::ForeignWindow> foreign_;
    EventQueue queue_;
    std::unique_ptr<GLFWwindow, Destroy> handle_;
    std::unique_ptr<GLFWwindow, Destroy> unseen_;  ///< GLFW has no context without a window.
    std::optional<DesktopPlacement> placement_;    ///< Set once there is a handle.
    int refreshRate_ = 0;
    PointerShape pointer_ = PointerShape::Arrow;
    /// Each is made on first use: making one crashes GLFW 3.3 on a Wayland seat that has no pointer. GLFW destroys them
    /// when it ends.
    std::map<PointerShape, GLFWcursor*> cursors_;
};

}  // namespace chromalife::ui
