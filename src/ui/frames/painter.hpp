#pragma once

#include "ui/frames/depth_scaler.hpp"
#include "ui/frames/frame_queue.hpp"
#include "ui/frames/frame_scheduler.hpp"
#include "ui/frames/past_keeper.hpp"
#include "ui/frames/quality_scaler.hpp"
#include "ui/host.hpp"
#include "ui/shell/gui.hpp"
#include "ui/shell/output.hpp"

namespace chromalife::ui {

/// Draws the session's picture with the Gui over it, as richly as there is time for, and keeps figures about that.
class Painter {
public:
    /// A look that the user has chosen is drawn in full, whatever it costs.
    Painter(Window& window, Output& output, gl::Device& device, Gui& gui, const app::Session& session, bool lookChosen)
        : window_(window),
          output_(output),
          gui_(gui),
          session_(session),
          screen_(device),
          frames_(device),
          quality_(!lookChosen),
          depth_(device.capabilities().software),
          past_(device, session),
          software_(device.capabilities().software) {}

    void noteLookChosen() { quality_.giveWay(); }
    render::Renderer& renderer() { return screen_.renderer(); }
    FrameStats stats() const;
    /// Of the last frame that was finished.
    double drawSeconds() const { return frames_.drawSeconds(); }
    bool gpuIsBehind() { return frames_.full(); }
    /// Whether the next frame would differ from the last even if nothing else changed.
    bool moving() const { return screen_.moving(); }
    /// Whether the world would look other than it does, or the controls window has yet to catch up.
    bool outdated() const { return moving() || controlsBehind_ || screen_.shown() != toShow(); }

    Tick tickFor(const FrameScheduler::Frame& frame);
    /// As in PastKeeper.
    bool keepPast() { return past_.work(renderer()); }
    bool keepingPast() const { return past_.working(); }

    /// Throws MachineError if the GPU has no room for the picture.
    /// `cpuSeconds` is what the frame has cost so far, beside stepping. `preview` is for the controls window.
    void draw(const FrameScheduler::Frame& frame, double cpuSeconds, const Rect& preview);
    /// Judges the frame that was just drawn, unless it is not `typical` or was part of a fade. Returns true the first
    /// time that the look is made simpler.
    bool scaleQuality(const FrameScheduler::Frame& frame, bool typical);

private:
    render::Shown toShow() const;
    void presentControls(ControlsWindow& controls, const Rect& preview, double period);

    Window& window_;
    Output& output_;
    Gui& gui_;
    const app::Session& session_;
    render::Screen screen_;
    FrameQueue frames_;
    QualityScaler quality_;
    DepthScaler depth_;
    PastKeeper past_;
    bool software_;
    RateMeter frameRate_;
    double controlsDue_ = 0;  ///< In secondsNow(). Frames before then leave the controls window as it is.
    bool controlsBehind_ = false;
    double controlsSeconds_ = 0;  ///< What the controls window cost in the last frame.
    double meanStepSeconds_ = 0;
    double meanDrawSeconds_ = 0;
};

}  // namespace chromalife::ui
