#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "core/sound_signals.hpp"

namespace chromalife::sound {

/// A sound file, analysed whole. The same file always gives the same signals.
class Track {
public:
    static constexpr int kMaxHours = 4;

    /// Throws InputError for a file that holds no sound or more than kMaxHours of it, and MachineError if it cannot be
    /// decoded here. `goOn` is told how many seconds have been analysed, after each; if it says no, the track ends
    /// there.
    explicit Track(std::filesystem::path path, const std::function<bool(double seconds)>& goOn = {});

    const std::filesystem::path& path() const { return path_; }
    double seconds() const { return seconds_; }
    /// For the frame that is on the screen from one time until the other. Past the end there is silence.
    /// Where each frame starts as the last ends, each beat is in exactly one.
    SoundSignals during(double fromSeconds, double toSeconds) const;

private:
    std::filesystem::path path_;
    double seconds_ = 0;
    std::vector<SoundSignals> hops_;
};

}  // namespace chromalife::sound
