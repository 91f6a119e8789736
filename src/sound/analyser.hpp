#pragma once

#include <deque>
#include <span>
#include <vector>

#include "core/sound_signals.hpp"
#include "sound/beat_detector.hpp"
#include "sound/leveller.hpp"
#include "sound/samples.hpp"
#include "sound/spectrum.hpp"

namespace chromalife::sound {

/// Turns samples into signals, one set for each hop of about kHopSeconds. It knows only the past, so it serves live
/// sound and files alike, and it does not matter in what portions the samples come.
class Analyser {
public:
    /// Throws MachineError in a build without KISS FFT.
    explicit Analyser(SampleFormat format);

    /// Takes whole sets of channels, and returns the signals of each hop that they complete.
    std::vector<SoundSignals> feed(std::span<const Sample> samples);
    double hopSeconds() const { return static_cast<double>(hop_) / format_.rate; }

private:
    Bands measure(std::span<const float> window);
    SoundSignals signalsOf(const Bands& bands);

    SampleFormat format_;
    std::size_t hop_;
    Spectrum spectrum_;
    float offset_ = 0;                        ///< The constant that a cheap microphone adds.
    std::vector<float> mono_;                 ///< From the start of the next window.
    std::deque<std::vector<float>> earlier_;  ///< The last kLagHops spectra, oldest first.
    Leveller leveller_;
    BeatDetector beats_;
    double pulse_ = 0;  ///< Falls evenly from 1 after a beat.
};

/// Makes `frame` stand for one more hop: it has the peak of each signal, so that no beat is lost between frames.
void mergeInto(SoundSignals& frame, const SoundSignals& hop);

}  // namespace chromalife::sound
