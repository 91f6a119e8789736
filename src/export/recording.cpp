#include "export/recording.hpp"

#include <fmt/core.h>

#include <cmath>
#include <glm/common.hpp>
#include <utility>

#include "core/clock.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "platform/background.hpp"

namespace chromalife::exporting {

Recording::Recording(Output output, FilmFactory makeFilm, const gl::Capabilities& device)
    : output_(std::move(output)), makeFilm_(std::move(makeFilm)) {
    const Take take = takeFor(device);
    checkOutput(output_.path);
    film_ = makeFilm_(take);
}

Recording::~Recording() {
    if (!encoding_.valid()) return;
    encoder_->interrupt();
    encoding_.wait();
}

Take Recording::takeFor(const gl::Capabilities& device) {
    const Kind kind = kindOf(output_.path);
    Take take{.kind = kind,
              .size = frameSizeFor(kind, output_.size),
              .fps = output_.fps.value_or(output_.usualFps.value_or(defaultFps(kind))),
              .fpsIsFree = !output_.fps,
              .loops = output_.loops && moves(kind),
              .calm = output_.calm && moves(kind)};
    if (std::max(take.size.width, take.size.height) > device.maxTextureSide) {
        throw MachineError(fmt::format("a picture of {}x{} is too large: this GPU draws up to {} pixels a side",
                                       output_.size.width, output_.size.height, device.maxTextureSide));
    }
    if (kind == Kind::Mp4 && take.size != output_.size) {
        warnings_.push_back(
            fmt::format("MP4 needs even sides, so the clip is {}x{}", take.size.width, take.size.height));
    }
    if (kind == Kind::Gif && take.fps > kFastestGifFps) {
        take.fps = kFastestGifFps;
        warnings_.push_back(fmt::format("a GIF plays at no more than {} frames a second", kFastestGifFps));
    }
    if (!output_.soundtrack.empty() && !carriesSound(kind))
        warnings_.push_back(fmt::format("a {} file has no sound; .mp4 and .webm carry it", endingOf(kind)));
    take.frames = framesWanted(take.fps);
    if (moves(kind)) return take;
    if (take.frames > 1) warnings_.push_back(fmt::format("a {} file holds only the first frame", endingOf(kind)));
    if (output_.loops) warnings_.push_back(fmt::format("a {} file is one picture, and cannot loop", endingOf(kind)));
    take.frames = 1;
    return take;
}

std::optional<int> Recording::framesWanted(int fps) const {
    if (output_.frames || !output_.seconds) return output_.frames;
    const double frames = std::max(std::round(*output_.seconds * fps), 1.0);
    if (frames > kMostFrames) {
        throw InputError(
            fmt::format("{} seconds at {} frames a second are more than the {} frames that a clip may have",
                        *output_.seconds, fps, withCommas(kMostFrames)));
    }
    return static_cast<int>(frames);
}

bool Recording::advance(double seconds) {
    sliceEnd_ = secondsNow() + seconds;
    while (stage_ != Stage::Done) {
        if (work()) stage_ = static_cast<Stage>(static_cast<int>(stage_) + 1);
        if (sliceLeft() <= 0) break;
    }
    const Progress now = progress();
    timeLeft_.note(now.doing, now.done, now.total, secondsNow());
    return stage_ == Stage::Done;
}

Progress Recording::progress() const {
    Progress progress{"finishing", 1, 1};
    if (stage_ == Stage::Preparing) {
        progress = film_->progress();
    } else if (stage_ <= Stage::Filming) {
        // A lead-in is drawn twice.
        progress = {"drawing frames", static_cast<std::uint64_t>(skipped_ + filmed_ + dissolved_),
                    static_cast<std::uint64_t>(film_->frames() + 2 * film_->leadIn())};
    }
    progress.secondsLeft = timeLeft_.seconds();
    return progress;
}

std::vector<std::string> Recording::warnings() const {
    std::vector<std::string> all = warnings_;
    for (std::string& warning : film_->warnings()) all.push_back(std::move(warning));
    return all;
}

double Recording::sliceLeft() const {
    return std::max(sliceEnd_ - secondsNow(), 0.0);
}

bool Recording::encoderIdle() {
    if (!encoding_.valid()) return true;
    if (encoding_.wait_for(std::chrono::duration<double>(sliceLeft())) != std::future_status::ready) return false;
    encoding_.get();
    return true;
}

bool Recording::work() {
    switch (stage_) {
        case Stage::Preparing: return prepare();
        case Stage::LeadingIn: return leadIn();
        case Stage::Filming: return film();
        case Stage::Finishing:
        case Stage::Done: break;
    }
    return encoderIdle();
}

bool Recording::prepare() {
    if (!film_->prepare(sliceLeft())) return false;
    encoder_ = openEncoder(output_.path, film_->take().size, film_->fps(),
                           {.frames = film_->frames(), .loops = output_.loops, .soundtrack = output_.soundtrack});
    if (film_->take().loops && film_->take().calm) calm_.emplace(film_->frames(), film_->fps());
    return true;
}

bool Recording::leadIn() {
    if (skipped_ < film_->leadIn() && film_->next(sliceLeft())) ++skipped_;
    return skipped_ == film_->leadIn();
}

bool Recording::film() {
    if (filmed_ == film_->frames()) {
        leader_.reset();
        if (!encoderIdle()) return false;
        encoding_ = platform::inBackground([this] { encoder_->finish(); });
        return true;
    }
    if (!drawn_) drawn_ = film_->next(sliceLeft());
    if (!drawn_ || !dissolve() || !encoderIdle()) return false;
    if (calm_) calm_->restrain(drawn_->image);
    encoding_ = platform::inBackground([this, frame = *std::exchange(drawn_, {})] { encoder_->add(frame); });
    ++filmed_;
    return false;
}

bool Recording::dissolve() {
    const int length = film_->leadIn();
    if (dissolved_ > filmed_ - (film_->frames() - length)) return true;
    if (!leader_) leader_ = makeFilm_(film_->take());
    leaderReady_ = leaderReady_ || leader_->prepare(sliceLeft());
    const std::optional<Frame> incoming = leaderReady_ ? leader_->next(sliceLeft()) : std::nullopt;
    if (!incoming) return false;
    ++dissolved_;
    mixInto(drawn_->image, incoming->image, static_cast<float>(glm::smoothstep(0.0, length + 1.0, 1.0 * dissolved_)));
    return true;
}

}  // namespace chromalife::exporting
