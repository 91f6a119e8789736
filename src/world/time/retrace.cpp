#include "world/time/retrace.hpp"

namespace chromalife {

Retrace::Retrace(gl::Device& device, const World& world, const Timeline& timeline, render::Picture picture)
    : picture_(std::move(picture)),
      present_(world.generation()),
      first_(present_ - std::min<std::uint64_t>(present_ - timeline.earliest(world), picture_.generationsShown())),
      copy_(first_ < present_ ? timeline.cloneUpTo(first_) : std::nullopt),
      renderer_(device) {
    if (copy_) changes_ = timeline.futureAfter(copy_->generation());
}

bool Retrace::advance(double seconds) {
    const double end = secondsNow() + seconds;
    while (copy_ && copy_->generation() < present_) {
        const std::uint64_t generation = copy_->generation();
        if (generation >= first_) renderer_.observe(copy_->subject(), picture_);
        const std::uint64_t wanted = generation < first_ ? first_ - generation : 1;
        switcher_.step(*copy_, budget_, wanted,
                       [&] { return changes_.step(*copy_, budget_, wanted, seconds, Timeline::Priority::Speed); });
        if (secondsNow() >= end) return false;
    }
    return true;
}

}  // namespace chromalife
