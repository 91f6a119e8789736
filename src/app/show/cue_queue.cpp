#include "app/show/cue_queue.hpp"

#include <fmt/core.h>

namespace chromalife::app {
namespace {

/// A knob that is being turned, or a window that is being dragged, would have a cue loaded in every frame.
constexpr double kQueueSettlingSeconds = 0.3;
/// When no cue at all can be played, as with a drive that has been pulled out.
constexpr double kQueueRetrySeconds = 30;

}  // namespace

void CueQueue::reorder(std::uint64_t seed) {
    order_ = {show_.cues.size(), show_.shuffle, seed};
    failures_ = 0;
    invalidate();
}

void CueQueue::aimAt(std::uint64_t turn) {
    if (std::exchange(turn_, turn) != turn) loader_.cancel();
    retrySeconds_ = 0;
}

void CueQueue::invalidate() {
    loader_.cancel();
    settlingSeconds_ = kQueueSettlingSeconds;
}

void CueQueue::passTime(double seconds) {
    settlingSeconds_ -= seconds;
    retrySeconds_ -= seconds;
}

void CueQueue::skip(const std::string& why) {
    const std::size_t index = order_.cueAt(turn_++);
    notices_.warn({fmt::format("cue {} ({}) is skipped: {}", index + 1, show_.cues[index].label, why)});
    if (++failures_ % show_.cues.size() == 0) retrySeconds_ = kQueueRetrySeconds;
}

bool CueQueue::load(const Tick& tick, const Cue& flags, std::uint64_t lastTurn, bool due) {
    while ((due || settlingSeconds_ <= 0) && retrySeconds_ <= 0 && turn_ <= lastTurn) {
        const std::optional<std::string> failure = failureOf([&] {
            if (loader_.idle()) {
                // The flags are among the user's choices already, for a show that inherits those.
                const Cue& written = show_.cues[order_.cueAt(turn_)];
                loader_.start(stage_.orderFor(show_.inherits ? written : underFlags(written, flags),
                                              order_.seedAt(turn_), show_.inherits));
            }
            loader_.advance(tick);
        });
        if (!failure) break;
        skip(*failure);
    }
    return ready();
}

LoadedCue CueQueue::take() {
    ++turn_;
    failures_ = 0;
    return loader_.take();
}

}  // namespace chromalife::app
