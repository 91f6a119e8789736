#include "export/show_film.hpp"

#include <fmt/core.h>

#include <cmath>

#include "app/projection.hpp"
#include "core/text.hpp"

namespace chromalife::exporting {
namespace {

int framesOfShow(const app::Show& show, const Take& take) {
    if (show.cues.empty()) throw InputError("the show has no cues, so there is nothing to render");
    const double frames = take.frames ? *take.frames : std::max(std::round(show.seconds() * take.fps), 1.0);
    if (frames > kMostFrames) throw InputError(fmt::format("the show is over {} frames long", withCommas(kMostFrames)));
    return static_cast<int>(frames);
}

app::command::SetViewport viewportOfShow(Size frame, double zoom) {
    const auto side = [&](int pixels) { return std::max(static_cast<int>(std::lround(pixels / zoom)), 1); };
    const Size size{side(frame.width), side(frame.height)};
    return {size, {0, 0, size.width, size.height}};
}

}  // namespace

FilmFactory ShowFilm::factory(ShowPlan plan, const EngineFactory& engines) {
    // A show whose seed is fresh must be the same each time too.
    app::ShowLaunch& show = plan.launch.show.value();
    show.seed = show.seed.value_or(show.file.show.seed.value_or(WorldDefaults{}.seed));
    return
        [plan = std::move(plan), engines](const Take& take) { return std::make_unique<ShowFilm>(take, plan, engines); };
}

ShowFilm::ShowFilm(const Take& take, ShowPlan plan, const EngineFactory& engines)
    : Film(take),
      collection_(std::move(plan.collection)),
      track_(std::move(plan.track)),
      frames_(framesOfShow(plan.launch.show.value().file.show, take)),
      session_(engines, std::move(plan.launch), plan.preferences, collection_, viewportOfShow(take.size, plan.zoom),
               {}),
      screen_(*engines.device()),
      target_(gl::Texture::flat(gl::kRgba8, take.size)) {
    const double seconds = static_cast<double>(frames_) / take.fps;
    if (track_ && !take.frames && track_->seconds() > seconds + 1) {
        warnings_.push_back(fmt::format(
            "the sound is cut after one round of the show, at {:.0f} of its {:.0f} seconds; a longer clip plays on",
            seconds, track_->seconds()));
    }
}

void ShowFilm::takeNotices() {
    constexpr std::size_t kMostWarnings = 100;
    for (app::Notice& notice : session_.notices().take()) {
        const bool matters = notice.kind == app::Notice::Kind::Warning || notice.kind == app::Notice::Kind::Error;
        if (matters && warnings_.size() < kMostWarnings && std::ranges::count(warnings_, notice.text) == 0)
            warnings_.push_back(std::move(notice.text));
    }
}

std::optional<Frame> ShowFilm::next(double /*seconds*/) {
    const double period = 1.0 / fps();
    const int index = drawn_++ - leadIn();
    if (track_) session_.hear(index >= 0 ? track_->during(index * period, (index + 1) * period) : SoundSignals{});
    const double elapsed = index > 0 ? period : 0;
    session_.advance(
        app::watchedBy(screen_, session_, {.elapsedSeconds = elapsed, .framePeriod = period, .exact = true}));
    takeNotices();

    const render::Picture picture = app::resized(session_.shownPicture(), take().size);
    render::Motion motion = session_.motion(period);
    motion.phase = picture.look.eases ? motion.phase : 1;
    motion.calm = take().calm && drawn_ > 1;  // From the first frame on, it would fade in from black.
    framebuffer_.drawTo({&target_});
    app::project(session_, picture, motion, screen_, framebuffer_.id());
    return Frame{{take().size, gl::readPixels(take().size)}};
}

}  // namespace chromalife::exporting
