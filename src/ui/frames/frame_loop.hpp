#pragma once

#include "ui/shell/input_router.hpp"
#include "ui/shell/shell.hpp"

namespace chromalife::ui {

/// Runs a Shell: input, stepping and drawing in each frame, and what goes on between frames.
class FrameLoop {
public:
    FrameLoop(Shell& shell, std::optional<double> maxFps);

    /// Does what is due, which may be a frame. Returns the seconds until the next turn, unless input comes sooner. The
    /// window must be pumped between turns.
    double turn();

private:
    /// Also while no frame is drawn: the icon, the user's shaders and the settings.
    void runTimers();
    /// When the next frame should start; infinite if nothing would change.
    double nextFrame();
    /// Takes input and steps the world, and draws if that changed anything.
    void frame();
    /// Whether the overlay's figures or its meter are due to be drawn again.
    bool figuresStale(const FrameScheduler::Frame& frame) const;
    /// Does without whatever could not be drawn. Returns false if there is nothing to do without.
    bool recover(const std::string& failure);
    void updateAutoHide(double now);
    /// Opening or seeking, whose progress is on the screen.
    bool onItsWay() const { return session_.loader().progress() || session_.time().seek(); }

    Shell& shell_;
    const ActionContext& parts_;
    app::Session& session_;
    InputRouter input_;
    FrameScheduler scheduler_;
    double nextIcon_ = 0;
    double nextFileCheck_ = 0;
};

}  // namespace chromalife::ui
