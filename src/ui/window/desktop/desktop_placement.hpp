#pragma once

#include "ui/window/window_placement.hpp"

struct GLFWwindow;

namespace chromalife::ui {

/// Of one of GLFW's windows. Sizes are in window units.
class DesktopPlacement final : public WindowPlacement {
public:
    /// `windowed` is where a window that starts fullscreen goes when it leaves that.
    DesktopPlacement(GLFWwindow* window, const Rect& windowed);

    std::vector<Monitor> monitors() const override;
    int monitor() const override;
    bool fullscreen() const override { return mode_ != Mode::Windowed; }
    bool spansMonitors() const override { return mode_ == Mode::Spanning || mode_ == Mode::Borderless; }
    Size windowedSize() const { return (fullscreen() ? windowed_ : frame()).size(); }

    void fill(int number) override;
    void leaveFullscreen() override;
    void centreOn(int number) override;
    /// Call after each batch of events, in case a monitor was plugged in or unplugged.
    void followMonitors();

private:
    /// The last two both cover all monitors: with the window manager's help, or else as a plain window of that size.
    enum class Mode { Windowed, Filling, Spanning, Borderless };

    Rect frame() const;
    void fillOne(int number);
    void span();

    GLFWwindow* window_;
    Rect windowed_;
    Mode mode_ = Mode::Windowed;
    int monitorsSpanned_ = 0;
};

}  // namespace chromalife::ui
