#pragma once

#include <memory>
#include <span>
#include <vector>

namespace chromalife::sound {

/// The Fourier transform of a stretch of sound, under a Hann window.
class Spectrum {
public:
    /// Throws MachineError in a build without KISS FFT.
    explicit Spectrum(std::size_t leastLength);
    ~Spectrum();

    /// How many samples it takes. Bin k is at k cycles in so many.
    std::size_t length() const { return window_.size(); }
    /// Each bin's magnitude, scaled so that their squares add up to the samples' mean square.
    std::vector<float> magnitudes(std::span<const float> samples);

private:
    struct Transform;
    std::unique_ptr<Transform> transform_;
    std::vector<float> window_;
};

}  // namespace chromalife::sound
