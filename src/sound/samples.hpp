#pragma once

#include <cstdint>

namespace chromalife::sound {

/// The channels of a sound take turns, sample by sample.
using Sample = std::int16_t;

struct SampleFormat {
    int rate = 48'000;  ///< Samples a second in each channel.
    int channels = 2;

    int samplesPerSecond() const { return rate * channels; }
};

}  // namespace chromalife::sound
