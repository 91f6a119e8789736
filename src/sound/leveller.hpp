#pragma once

#include <array>

#include "sound/bands.hpp"

namespace chromalife::sound {

/// Automatic gain: turns amplitudes into shares of their recent peaks, which rise at once and fall gently.
class Leveller {
public:
    /// Of the whole sound, and then of each band.
    using Levels = std::array<float, 4>;

    /// Call once a hop.
    const Levels& next(const Bands& bands);

private:
    Levels peaks_{};
    Levels shown_{};
};

}  // namespace chromalife::sound
