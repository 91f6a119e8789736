#pragma once

#include <array>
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
    std::array<std::vector<float>, 3> changes_;  ///< Of each band over the last second, oldest first.
    float strongest_ = 0;
    int restingHops_ = 0;
};

}  // namespace chromalife::sound
