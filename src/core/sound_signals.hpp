#pragma once

namespace chromalife {

/// What a sound is doing in one frame. Each number is levelled to run from 0 (silence) to 1 (as loud as it has lately
/// been), and is smooth enough to be put on the screen as it is.
struct SoundSignals {
    double level = 0;
    double bass = 0;
    double middle = 0;
    double treble = 0;
    double beat = 0;      ///< Leaps to 1 at a beat, and falls back within a quarter of a second.
    bool onBeat = false;  ///< Whether a beat fell in this frame.

    friend bool operator==(const SoundSignals&, const SoundSignals&) = default;
};

}  // namespace chromalife
