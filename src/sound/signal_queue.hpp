#pragma once

#include <deque>
#include <mutex>
#include <optional>
#include <span>

#include "core/sound_signals.hpp"

namespace chromalife::sound {

/// Carries signals from the thread that works them out to the frame in which they are heard. Times are in
/// secondsNow().
class SignalQueue {
public:
    /// `heardAt` is the time of the last hop. The queue stays short even if nothing is taken.
    void post(std::span<const SoundSignals> hops, double hopSeconds, double heardAt, double now);
    /// All that has been heard since the last call. If the sound stops coming, the signals fall to 0.
    SoundSignals take(double now);

private:
    struct Hop {
        double time = 0;
        SoundSignals signals;
    };
    void collect(double now);

    std::mutex mutex_;
    std::deque<Hop> waiting_;
    std::optional<SoundSignals> heard_;
    Hop latest_;
};

}  // namespace chromalife::sound
