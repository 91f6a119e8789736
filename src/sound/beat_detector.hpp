#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "sound/bands.hpp"

namespace chromalife::sound {

/// Finds the strong onsets, from the past alone. An onset is a rise far above a band's usual unrest, so steady noise
/// has none. It is a beat if it is nearly as strong as the strongest of late, where low sounds count for most, so a
/// hi-hat is one only where there is no drum.
class BeatDetector {
public:
    BeatDetector();
    /// Call once a hop. Returns whether a beat falls in it.
    bool next(const Bands& bands);

private:
    static constexpr std::int64_t kLongAgo = -1'000'000;

    /// The strength of the onset in this hop, or 0.
    float onsetIn(const Bands& bands);

    std::array<std::vector<float>, 3> changes_;  ///< Of each band over the last second, oldest first.
    float strongest_ = 0;
    // Times, in hops.
    std::int64_t hop_ = 0;
    std::int64_t lastBeat_ = kLongAgo;
    std::array<std::int64_t, 2> sureOnsets_{kLongAgo, kLongAgo};  ///< The last two, the older first.
};

}  // namespace chromalife::sound
