#include "app/show/crossfade.hpp"

namespace chromalife::app {

Crossfade::Crossfade(const Document& document, const Viewport& viewport, bool gliding, double seconds)
    : moment_{document.world().clone(), Timeline(0)},
      time_(document.time().inStep()),
      picture_(viewport.picture()),
      drift_(viewport.drift()),
      seconds_(seconds) {
    picture_.camera = viewport.shownCamera();
    picture_.camera.gliding = gliding;
}

void Crossfade::hurry() {
    constexpr double kHurriedSeconds = 0.3;
    seconds_ = std::min(seconds_, kHurriedSeconds);
}

void Crossfade::advance(const EngineFactory& engines, const Tick& tick, double fadeSeconds, bool paused) {
    share_ += fadeSeconds / seconds_;
    if (paused || failed_ || over()) return;
    // It is on its way out, and gets no more than a share of the frame.
    const Tick own{.elapsedSeconds = tick.elapsedSeconds,
                   .framePeriod = tick.framePeriod / 4,
                   .exact = tick.exact,
                   .pace = tick.pace};
    failed_ = failureOf([&] {
                  time_.advance(engines, moment_, own);
                  if (drift_) drift_->advance(picture_.camera, moment_.world, true, tick.elapsedSeconds);
              }).has_value();
}

render::Outgoing Crossfade::outgoing() const {
    return {moment_.world.subject(), picture_, picture_.look.eases ? time_.phase() : 1, share_};
}

}  // namespace chromalife::app
