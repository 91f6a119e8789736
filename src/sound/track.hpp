#pragma once

#include <filesystem>
#include <vector>

#include "core/sound_signals.hpp"

namespace chromalife::sound {

/// A sound file, analysed whole. The same file always gives the same signals.
class Track {
public:
    /// Throws InputError for a file that holds no sound, and MachineError if it cannot be decoded here.
    explicit Track(std::filesystem::path path);

    const std::filesystem::path& path() const { return path_; }
    double seconds() const;
    /// For the frame that is on the screen from one time until the other. Past the end there is silence.
    SoundSignals during(double fromSeconds, double toSeconds) const;

private:
    std::filesystem::path path_;
};

}  // namespace chromalife::sound
