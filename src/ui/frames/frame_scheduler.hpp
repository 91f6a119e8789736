#pragma once

#include <optional>

namespace chromalife::ui {

/// Decides when the next frame starts, and whether it is drawn. It keeps its own pace, since a driver is free to ignore
/// vsync, and lets a window in which nothing changes rest. It reads no clock: it is told the time, in seconds.
class FrameScheduler {
public:
    struct Frame {
        double start;
        double period;      ///< That it should take.
        double sinceLast;   ///< Since the frame before, drawn or not.
        double sinceDrawn;  ///< Since the last that was drawn, but for any rest.
        bool afterRest;     ///< The time since the last was spent with nothing to do.
    };

    FrameScheduler(std::optional<double> maxFps, double now) : maxFps_(maxFps), lastFrame_(now) {}

    /// The overlay has changed. ImGui sizes a card by the pass before, and so needs two frames to catch up.
    void redraw() { framesOwed_ = 2; }
    /// Draws every frame until then.
    void stayAwakeUntil(double time) { awakeUntil_ = time; }
    void rest() { rested_ = true; }

    /// When the next frame should start: in its turn if the program is `busy`, and else not before `nextChange`.
    double nextFrame(bool busy, double nextChange);
    /// `refreshRate` is 0 if unknown.
    Frame begin(double now, int refreshRate);
    /// Whether the frame is to be drawn: if it has `changed`, or is owed. One that is not does not use up its turn, and
    /// the next may come after `retrySeconds`.
    bool draws(const Frame& frame, bool changed, double retrySeconds);

private:
    std::optional<double> maxFps_;
    double due_ = 0;
    double lastFrame_;
    double lastDrawn_ = 0;
    double awakeUntil_ = 0;
    bool rested_ = true;
    int framesOwed_ = 1;  ///< To be drawn even if nothing more happens.
};

}  // namespace chromalife::ui
