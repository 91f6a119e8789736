#include "ui/frames/painter.hpp"

#include <algorithm>
#include <utility>

#include "app/projection.hpp"
#include "core/clock.hpp"

namespace chromalife::ui {

FrameStats Painter::stats() const {
    return {frameRate_.rate(), meanStepSeconds_, meanDrawSeconds_, quality_.level() != QualityScaler::Level::Full};
}

render::Shown Painter::toShow() const {
    render::Picture picture = quality_.applied(session_.shownPicture());
    const Timekeeper& time = session_.time();
    const float phase = picture.look.eases ? time.phase() : 1;
    const bool still = time.paused() && !session_.active() && !gui_.buttonHeld() && !past_.working();
    if (picture.camera.depth > 0 || session_.player().fade()) picture.depthDetail = depth_.detail(still);
    return {session_.world().stamp(), std::move(picture), phase};
}

Tick Painter::tickFor(const FrameScheduler::Frame& frame) {
    return app::watchedBy(screen_, session_, {frame.afterRest ? 0 : frame.sinceLast, frame.period, drawSeconds()});
}

void Painter::presentControls(ControlsWindow& controls, const Rect& preview, double period) {
    constexpr double kRestPerCost = 4;
    constexpr double kLongestRestSeconds = 0.1;
    const double start = secondsNow();
    controls.present(preview, [&] { gui_.draw(); });
    const double cost = secondsNow() - start;
    // Any more may be the picture's wait for vsync, which a driver can leave until contexts are switched.
    controlsSeconds_ = std::min(cost, period / 4);
    // Without a GPU the second window costs as much as the first, and the audience comes before it.
    if (software_) controlsDue_ = secondsNow() + std::min(kRestPerCost * cost, kLongestRestSeconds);
}

void Painter::draw(const FrameScheduler::Frame& frame, double cpuSeconds, const Rect& preview) {
    if (!frame.afterRest) frameRate_.add(1, frame.sinceDrawn);
    const render::Shown shown = toShow();
    render::Motion motion = session_.motion(frame.sinceDrawn);
    motion.phase = shown.phase;
    ControlsWindow* controls = output_.controls();
    const auto project = [&](GLuint framebuffer) {
        app::project(session_, shown.picture, motion, screen_, framebuffer);
    };
    const auto paint = [&] {
        if (controls != nullptr) return controls->capture(shown.picture.camera.viewport, project);
        project(0);
        gui_.draw();
    };
    // A swap of a minimised window may wait for long, while the controls are still in use.
    const auto swap = [&] {
        if (controls == nullptr || !window_.hidden()) window_.swap();
    };
    frames_.present(paint, swap, cpuSeconds + std::exchange(controlsSeconds_, 0), frame.period);
    controlsBehind_ = controls != nullptr && secondsNow() < controlsDue_;
    if (controls != nullptr && !controlsBehind_) presentControls(*controls, preview, frame.period);
    meanStepSeconds_ += (session_.time().stepSeconds() - meanStepSeconds_) * 0.1;
    meanDrawSeconds_ += (frames_.drawSeconds() - meanDrawSeconds_) * 0.1;
}

bool Painter::scaleQuality(const FrameScheduler::Frame& frame, bool typical) {
    quality_.watch(session_.world().id());
    if (session_.presets().borrowed()) noteLookChosen();
    if (!typical || (moving() && !session_.viewport().calm())) return false;
    if (session_.picture().camera.depth > 0) {
        depth_.observe(frames_.drawSeconds(), frame.period);
        return false;
    }
    const bool first = quality_.level() == QualityScaler::Level::Full && !quality_.hasRetried();
    return quality_.observe({frames_.drawSeconds(), session_.time().stepSeconds(), frame.period}, session_.picture()) &&
           first;
}

}  // namespace chromalife::ui
