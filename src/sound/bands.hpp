// What the analyser measures in each band, once a hop. All are amplitudes (RMS), where 1 is full scale.
#pragma once

#include <array>

namespace chromalife::sound {

inline constexpr double kHopSeconds = 0.008;
/// A spectrum is compared with the one so many hops before it, which hardly overlaps it.
inline constexpr std::size_t kLagHops = 3;
/// -55 dB. A whole sound below this is taken for a quiet room.
inline constexpr float kSilence = 0.0018F;

struct Band {
    float amplitude = 0;
    float before = 0;  ///< The amplitude kLagHops ago.
    float rise = 0;    ///< What its bins have gained since: the spectral flux.
    float change = 0;  ///< What they have gained or lost.
};

/// Bass, middle and treble.
using Bands = std::array<Band, 3>;
inline constexpr std::array<double, 4> kBandEdgesHz{20, 250, 4000, 16'000};

}  // namespace chromalife::sound
