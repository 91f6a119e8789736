#pragma once

#include <memory>
#include <optional>

#include "app/notices.hpp"
#include "ui/shell/controls_window.hpp"
#include "ui/shell/output_state.hpp"

namespace chromalife::ui {

class Gui;
class Overlay;
struct WindowOptions;

/// Where the picture and the controls go: which monitors, which windows, and whether the picture is clean. It keeps the
/// Gui, the Overlay and the pointer in line with that.
class Output {
public:
    /// Throws InputError or MachineError if the controls window is asked for and cannot be had.
    Output(const WindowOptions& options, Window& picture, Gui& gui, Overlay& overlay);
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;
    ~Output();

    OutputState state() const;
    /// Null unless the controls are in a window of their own.
    ControlsWindow* controls() { return controls_.get(); }
    /// Whether nobody can see either window.
    bool hidden() const { return picture_.hidden() && (!controls_ || controls_->window().hidden()); }
    /// Whether either window was lost or resized since the last call.
    bool takeDamage();

    /// While the controls are apart the picture is clean anyway, and this says whether it stays so afterwards.
    bool clean() const { return clean_; }
    void setClean(bool clean);
    /// Takes effect in update(), since a pass that was laid out for one window cannot be drawn in the other.
    void toggleControlsWindow() { wantsControls_ = !wantsControls_; }
    /// These two throw as WindowPlacement::fill() does.
    void toggleFullscreen();
    void moveTo(int monitor);

    /// Call between frames. Returns whether the controls have moved to another window.
    bool update(bool inShow, app::NoticeQueue& notices);

private:
    void openControls();
    void closeControls();
    void arrangeOverlay();
    void fill(int monitor);
    void stackControls();

    Window& picture_;
    Gui& gui_;
    Overlay& overlay_;
    std::optional<int> chosenMonitor_;
    std::optional<int> controlsMonitor_;  ///< From the command line, and so only for the first opening.
    bool clean_;
    bool wantsControls_;
    std::unique_ptr<ControlsWindow> controls_;
    std::unique_ptr<WakeLock> awake_;
};

}  // namespace chromalife::ui
