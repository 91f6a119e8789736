#include "sound/signal_queue.hpp"

#include <algorithm>
#include <utility>

#include "sound/analyser.hpp"

namespace chromalife::sound {
namespace {

/// A device may bring its sound in portions this far apart.
constexpr double kHoldSeconds = 0.1;
constexpr double kFadeSeconds = 0.15;

}  // namespace

void SignalQueue::collect(double now) {
    for (; !waiting_.empty() && waiting_.front().time <= now; waiting_.pop_front()) {
        latest_ = {now, waiting_.front().signals};
        if (!heard_) heard_.emplace();
        mergeInto(*heard_, latest_.signals);
    }
}

void SignalQueue::post(std::span<const SoundSignals> hops, double hopSeconds, double heardAt, double now) {
    const std::lock_guard lock(mutex_);
    double time = heardAt - hopSeconds * static_cast<double>(hops.size());
    for (const SoundSignals& hop : hops) waiting_.push_back({time += hopSeconds, hop});
    collect(now);
}

SoundSignals SignalQueue::take(double now) {
    const std::lock_guard lock(mutex_);
    collect(now);
    if (heard_) return *std::exchange(heard_, std::nullopt);
    const double left = std::clamp(1 - (now - latest_.time - kHoldSeconds) / kFadeSeconds, 0.0, 1.0);
    const SoundSignals& last = latest_.signals;
    return {left * last.level, left * last.bass, left * last.middle, left * last.treble, left * last.beat};
}

}  // namespace chromalife::sound
