#include "ui/shell/painter.hpp"

namespace chromalife::ui {

FrameStats Painter::stats() const {
    return {frameRate_.rate(), meanStepSeconds_, meanDrawSeconds_, quality_.level() != QualityScaler::Level::Full};
}

render::Shown Painter::toShow() const {
    render::Picture picture = quality_.applied(session_.picture());
    const float phase = picture.look.eases ? session_.time().phase() : 1;
    return {session_.world().stamp(), std::move(picture), phase};
}

void Painter::draw(const FrameScheduler::Frame& frame, double cpuSeconds) {
    if (!frame.afterRest) frameRate_.add(1, frame.sinceDrawn);
    const render::Shown shown = toShow();
    render::Motion motion = session_.motion(frame.sinceDrawn);
    motion.phase = shown.phase;
    const auto paint = [&] {
        screen_.draw(session_.world().subject(), shown.picture, 0, motion);
        gui_.draw();
    };
    frames_.present(
        paint, [&] { window_.swap(); }, cpuSeconds, frame.period);
    meanStepSeconds_ += (session_.time().stepSeconds() - meanStepSeconds_) * 0.1;
    meanDrawSeconds_ += (frames_.drawSeconds() - meanDrawSeconds_) * 0.1;
}

bool Painter::scaleQuality(const FrameScheduler::Frame& frame, bool typical) {
    quality_.watch(session_.world().id());
    if (!typical || (moving() && !session_.viewport().calm())) return false;
    const bool first = quality_.level() == QualityScaler::Level::Full && !quality_.hasRetried();
    return quality_.observe({frames_.drawSeconds(), session_.time().stepSeconds(), frame.period}, session_.picture()) &&
           first;
}

}  // namespace chromalife::ui
