#include "ui/frames/frame_loop.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "gl/reset.hpp"

namespace chromalife::ui {
namespace {

/// A signal does not end GLFW's wait, so no wait is longer than this.
constexpr double kLongestWaitSeconds = 0.25;
/// Nothing tells when a fence has been reached, so a GPU that is behind is asked this often.
constexpr double kPollSeconds = 0.001;
/// The bar's figures may change while the world does not.
constexpr double kFiguresSeconds = 0.25;
/// A generation that falls due between frames waits for at most this share of its interval.
constexpr double kLatestShare = 0.1;
constexpr double kTooltipSeconds = 0.7;
constexpr double kIconSeconds = 1;
constexpr double kFileCheckSeconds = 0.5;

}  // namespace

FrameLoop::FrameLoop(Shell& shell, std::optional<double> maxFps)
    : shell_(shell),
      parts_(shell.parts()),
      session_(shell.session()),
      input_(shell, parts_.gui, parts_.overlay, parts_.autoHide, parts_.toolbox.tools(), [&shell] { shell.pass(); }),
      scheduler_(maxFps, secondsNow()) {}

double FrameLoop::turn() {
    gl::requireContext();
    runTimers();
    if (shell_.remote().poll()) scheduler_.redraw();
    if (parts_.output.update(session_.inShow(), session_.notices())) {
        input_.letGo();
        scheduler_.redraw();
    }
    if (shell_.deliverNotices()) scheduler_.redraw();
    shell_.followFiles();
    const double wait = nextFrame() - secondsNow();
    if (wait > 0) return std::min(wait, kLongestWaitSeconds);
    // While the GPU is behind, the wait is for input, so that the window answers the desktop all the same.
    if (parts_.painter.gpuIsBehind()) return kPollSeconds;
    frame();
    return 0;
}

void FrameLoop::runTimers() {
    const double now = secondsNow();
    if (now >= nextIcon_) {
        nextIcon_ = now + kIconSeconds;
        shell_.stepIcon();
    }
    if (now < nextFileCheck_) return;
    nextFileCheck_ = now + kFileCheckSeconds;
    const auto shaders = session_.colours().shaders().entries();
    session_.reloadShaders();
    if (session_.colours().shaders().entries() != shaders) scheduler_.redraw();
    if (session_.reloadPresets()) scheduler_.redraw();
    if (session_.syncShow()) scheduler_.redraw();
    // A slider that is being dragged has not arrived yet.
    if (!parts_.gui.buttonHeld()) shell_.saveSettings();
}

double FrameLoop::nextFrame() {
    if (parts_.output.takeDamage()) scheduler_.redraw();
    if (parts_.output.hidden()) {
        scheduler_.rest();
        return kNoTimeLimit;
    }
    const bool busy = session_.active() || shell_.listener().listening() || parts_.painter.outdated() ||
                      parts_.painter.keepingPast() || !parts_.window.events().empty();
    return scheduler_.nextFrame(busy, std::min(parts_.overlay.nextChange(), parts_.autoHide.nextChange()));
}

void FrameLoop::updateAutoHide(double now) {
    const Gui& gui = parts_.gui;
    const bool overPicture = parts_.overlay.place() == Overlay::Place::OverPicture;
    const bool inUse = !overPicture || gui.wantsPointer() || gui.typing() || gui.navigating() || gui.buttonHeld() ||
                       parts_.overlay.showing() || session_.loader().progress() || session_.loader().retry() ||
                       shell_.tools().ghost || shell_.tools().selection;
    const OverlayAutoHide::Situation situation{
        .overlayMayHide = (session_.ambient().unattended() || session_.inShow()) && !session_.time().paused() && !inUse,
        .pointerMayHide = overPicture && parts_.window.fullscreen() && !gui.buttonHeld()};
    if (parts_.autoHide.update(now, situation)) scheduler_.redraw();
}

bool FrameLoop::figuresStale(const FrameScheduler::Frame& frame) const {
    const bool showsFigures = parts_.overlay.inSight() && parts_.autoHide.opacity() > 0;
    // The banner of a show that has been interrupted counts down.
    return (frame.sinceDrawn > kFiguresSeconds && (showsFigures || session_.inShow())) ||
           (showsFigures && shell_.listener().listening());
}

bool FrameLoop::recover(const std::string& failure) {
    if (session_.survivesFailure(failure)) return true;
    if (session_.shownPicture().camera.depth == 0) return false;
    const bool driven = session_.picture().camera.depth == 0;
    shell_.sendRemotely(driven ? Request(ListenRequest{}) : app::command::Set{"depth", 0.0});
    shell_.tell(app::Notice::Kind::Error,
                fmt::format("{} was turned off: {}", driven ? "the sound" : "depth", failure));
    return true;
}

void FrameLoop::frame() {
    Overlay& overlay = parts_.overlay;
    Painter& painter = parts_.painter;
    const Timekeeper& time = session_.time();
    const FrameScheduler::Frame frame = scheduler_.begin(secondsNow(), parts_.window.refreshRate());
    // The session must know that the time of a rest has passed, but a world that wakes must not leap ahead by it.
    if (frame.afterRest && time.paused()) session_.advance({frame.sinceLast, frame.period, painter.drawSeconds()});

    parts_.gui.beginFrame();
    // A window that has just been minimised must not crop its world to one cell.
    app::command::SetViewport viewport = overlay.viewportIn(parts_.window.framebufferSize());
    viewport.handheld = parts_.window.touchScreen();
    if (viewport.size.area() > 1) session_.execute(viewport);
    // Going fullscreen may itself bring events, which wait for the next frame.
    if (input_.route(std::exchange(parts_.window.events(), {}))) {
        scheduler_.redraw();
        if (parts_.gui.wantsPointer()) scheduler_.stayAwakeUntil(secondsNow() + kTooltipSeconds);
    }
    if (onItsWay() || (time.paused() && session_.active()) || overlay.working()) scheduler_.redraw();

    session_.hear(shell_.listener().advance(frame.sinceLast));
    const double stepStart = secondsNow();
    session_.advance(painter.tickFor(frame));
    const double stepCalls = secondsNow() - stepStart;
    if (painter.keepPast()) scheduler_.redraw();
    overlay.work(shell_, shell_.device(), painter.renderer());
    if (shell_.deliverNotices()) scheduler_.redraw();
    updateAutoHide(frame.start);

    const float opacity = parts_.autoHide.opacity();
    const bool changed = figuresStale(frame) || overlay.nextChange() <= frame.start || painter.outdated();
    const double soon = time.paused() ? frame.period : std::max(kLatestShare * time.intervalMs() / 1000, kPollSeconds);
    if (!scheduler_.draws(frame, changed, soon)) return;

    if (shell_.pass(frame.sinceDrawn)) scheduler_.redraw();
    try {
        painter.draw(frame, secondsNow() - frame.start - stepCalls, overlay.preview().value_or(Preview{}).area);
    } catch (const MachineError& error) {
        if (!recover(error.what())) throw;
    }
    // Neither a fade nor any long job lasts, and a paused world needs no speed.
    const bool typical = !time.paused() && (opacity <= 0 || opacity >= 1) && !onItsWay() && !overlay.working();
    if (painter.scaleQuality(frame, typical)) {
        shell_.tell(app::Notice::Kind::Info,
                    "effects were reduced to keep up; pick a look in the Look tab to have them all");
    }
}

}  // namespace chromalife::ui
