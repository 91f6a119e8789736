#include "export/recording.hpp"

#include <fmt/core.h>

#include <bit>
#include <cmath>
#include <numeric>

#include "core/error.hpp"
#include "world/making/opening.hpp"
#include "world/saving.hpp"
#include "world/view.hpp"

namespace chromalife::exporting {
namespace {

/// Before a loop is filmed, trails, depth and inherited colours settle for at least this many generations.
constexpr std::uint64_t kSettlingGenerations = 200;
/// A shorter loop is slowed down by default, or a blinker would be a strobe.
constexpr int kMostLoopsASecond = 2;

}  // namespace

void aimForIcon(render::Camera& camera, const Rect& bounds) {
    const glm::dvec2 extent = camera.extentOf(bounds.size());
    const auto span = std::bit_ceil(static_cast<std::uint32_t>(std::max(extent.x, extent.y)) + 1);
    camera.cellSize = std::max(1.0 * kLargestIconSide / span, kSmallestCellSize);
    camera.centre = {bounds.left + bounds.width / 2.0, bounds.top + bounds.height / 2.0};
    // In the smallest icon, half such a cell would be less than a pixel.
    if (span > 8) camera.centre = {std::floor(camera.centre.x), std::floor(camera.centre.y)};
}

Recording::Recording(Plan plan, World world, render::Renderer renderer, const gl::Capabilities& device)
    : plan_(std::move(plan)),
      kind_(kindOf(plan_.path)),
      world_(std::move(world)),
      renderer_(std::move(renderer)),
      frames_(moves(kind_) ? plan_.frames.value_or(kDefaultFrames) : 1),
      start_(world_.generation()),
      first_(generationAfter(start_, plan_.lead)) {
    checkPlan(device);
    encoder_ = openEncoder(plan_.path, plan_.picture.camera.viewport,
                           plan_.fps.value_or(kind_ == Kind::Gif ? kDefaultGifFps : kDefaultVideoFps));
}

Recording::~Recording() {
    if (!encoding_.valid()) return;
    encoder_->interrupt();
    encoding_.wait();
}

void Recording::checkPlan(const gl::Capabilities& device) {
    Size& size = plan_.picture.camera.viewport;
    const Size wanted = std::exchange(size, frameSizeFor(kind_, size));
    if (std::max(size.width, size.height) > device.maxTextureSide) {
        throw MachineError(fmt::format("a picture of {}x{} is too large: this GPU draws up to {} pixels a side",
                                       wanted.width, wanted.height, device.maxTextureSide));
    }
    if (kind_ == Kind::Mp4 && size != wanted) {
        warnings_.push_back(fmt::format("MP4 needs even sides, so the clip is {}x{}", size.width, size.height));
    }
    if (kind_ == Kind::Gif && plan_.fps > kFastestGifFps) {
        plan_.fps = kFastestGifFps;
        warnings_.push_back(fmt::format("a GIF plays at no more than {} frames a second", kFastestGifFps));
    }
    if (!moves(kind_) && plan_.frames > 1) {
        warnings_.push_back(fmt::format("a {} file holds only the first frame", endingOf(kind_)));
    }
    if (moves(kind_)) generationAfter(first_, plan_.step * frames_);
}

bool Recording::advance(double seconds) {
    sliceEnd_ = secondsNow() + seconds;
    while (stage_ != Stage::Done) {
        if (work()) {
            stage_ = static_cast<Stage>(static_cast<int>(stage_) + 1);
            budget_ = {};
        }
        if (secondsLeft() <= 0) break;
    }
    return stage_ == Stage::Done;
}

bool Recording::work() {
    switch (stage_) {
        case Stage::Approaching: return approach();
        case Stage::Scouting: return scout();
        case Stage::SeekingLoop: return seekLoop();
        case Stage::Measuring: return measure();
        case Stage::Warming: return warm();
        case Stage::Filming: return film();
        case Stage::Finishing:
        case Stage::Done: break;
    }
    return encoderIdle();
}

Recording::Progress Recording::progress() const {
    switch (stage_) {
        case Stage::Approaching:
        case Stage::Scouting: return {"advancing", world_.generation() - start_, first_ - start_};
        case Stage::SeekingLoop:
            return {"looking for a loop", identification_ ? identification_->searched() : 0, kLongestLoop};
        case Stage::Measuring: return {"framing", std::uint64_t(measured_), std::uint64_t(frames_)};
        case Stage::Warming: return {"gathering trails", world_.generation() - start_, first_ - start_};
        case Stage::Filming: return {"drawing frames", std::uint64_t(filmed_), std::uint64_t(frames_)};
        case Stage::Finishing:
        case Stage::Done: break;
    }
    return {"finishing", 1, 1};
}

bool Recording::reach(World& world, std::uint64_t generation) {
    if (world.generation() < generation) {
        plan_.future.step(world, budget_, generation - world.generation(), secondsLeft(), Timeline::Priority::Speed);
    }
    return world.generation() >= generation;
}

bool Recording::scoutReaches(std::uint64_t generation) {
    if (changingScout_) return reach(*changingScout_, generation);
    if (scout_->generation() < generation) budget_.step(*scout_, generation - scout_->generation(), secondsLeft());
    return scout_->generation() >= generation;
}

bool Recording::encoderIdle() {
    if (!encoding_.valid()) return true;
    if (encoding_.wait_for(std::chrono::duration<double>(secondsLeft())) != std::future_status::ready) return false;
    encoding_.get();
    return true;
}

render::Subject Recording::subject() const {
    render::Subject subject = world_.subject();
    // To the renderer this is another world, so trails from before the loop are forgotten.
    if (loops_) subject.stamp.id = ~subject.stamp.id;
    return subject;
}

bool Recording::approach() {
    return reach(world_, first_ - std::min<std::uint64_t>(plan_.lead, plan_.picture.generationsShown()));
}

bool Recording::scout() {
    const bool changes = plan_.future.changesAfter(start_);
    const bool seeksLoop = kind_ == Kind::Gif && !plan_.frames && !changes;
    if (!seeksLoop && !plan_.aim) return true;
    if (changes && !changingScout_) changingScout_ = world_.clone();
    if (!changes && !scout_) scout_ = colourlessCopy(world_.engine());
    if (!scoutReaches(first_)) return false;
    if (seeksLoop) identification_.emplace(*scout_, kLongestLoop);
    return true;
}

bool Recording::seekLoop() {
    if (!identification_) return true;
    const std::optional<Identity> found = identification_->advance(secondsLeft());
    if (!found) return false;
    identification_.reset();
    loops_ = found->after == 0 && found->period > 0 && found->travel == Point{};
    if (!loops_) return true;

    frames_ = static_cast<int>(found->period / std::gcd(found->period, plan_.step));
    // Whole turns go by first, after which the cells are as they were and trails and inherited colours have settled.
    const std::uint64_t settling = std::max<std::uint64_t>(kSettlingGenerations, plan_.picture.generationsShown());
    const std::uint64_t turns = (settling + found->period - 1) / found->period;
    first_ = generationAfter(first_, turns * found->period);
    if (!plan_.fps && kMostLoopsASecond * frames_ < kDefaultGifFps) {
        encoder_ = openEncoder(plan_.path, plan_.picture.camera.viewport, kMostLoopsASecond * frames_);
    }
    return true;
}

bool Recording::measure() {
    if (plan_.aim) {
        // For a loop, first_ has moved on by whole turns, which the scout need not make.
        if (!scoutReaches(start_ + plan_.lead + plan_.step * measured_)) return false;
        bounds_ = bounds_.united((changingScout_ ? changingScout_->engine() : *scout_).census().bounds);
        if (++measured_ < frames_) return false;
        plan_.aim(plan_.picture.camera, bounds_);
    }
    scout_.reset();
    changingScout_.reset();
    return true;
}

bool Recording::warm() {
    if (plan_.picture.generationsShown() == 0) return reach(world_, first_);
    if (loops_ && !reach(world_, start_ + plan_.lead)) return false;
    if (world_.generation() == first_) return true;
    renderer_.observe(subject(), plan_.picture);
    reach(world_, world_.generation() + 1);
    return false;
}

bool Recording::film() {
    if (filmed_ == frames_) {
        if (!encoderIdle()) return false;
        encoding_ = std::async(std::launch::async, [this] { encoder_->finish(); });
        return true;
    }
    // Depth shows the generations between two frames too.
    const std::uint64_t due = first_ + plan_.step * filmed_;
    if (!reach(world_, due - std::min<std::uint64_t>(due, plan_.picture.camera.depth))) return false;
    if (world_.generation() < due) {
        renderer_.observe(subject(), plan_.picture);
        reach(world_, world_.generation() + 1);
        return false;
    }
    if (!drawn_) {
        drawn_ = Frame{{plan_.picture.camera.viewport, render::drawToPixels(renderer_, subject(), plan_.picture)}};
        if (kind_ == Kind::Png) {
            drawn_->scene = sceneForPicture(world_, viewOf(plan_.picture, plan_.intervalMs));
            if (!drawn_->scene) warnings_.emplace_back("this world is too large for the picture to carry its scene");
        }
    }
    if (!encoderIdle()) return false;
    encoding_ = std::async(std::launch::async, [this, frame = *std::exchange(drawn_, {})] { encoder_->add(frame); });
    ++filmed_;
    return false;
}

}  // namespace chromalife::exporting
