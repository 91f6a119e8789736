#include "sound/spectrum.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>

#include "core/error.hpp"

#if CHROMALIFE_HAS_KISSFFT
#include <kiss_fftr.h>
#endif

namespace chromalife::sound {

#if CHROMALIFE_HAS_KISSFFT

struct Spectrum::Transform {
    explicit Transform(int length) : input(length), output(length / 2 + 1) {
        std::size_t bytes = 0;
        kiss_fftr_alloc(length, 0, nullptr, &bytes);
        memory.resize(bytes);
        plan = kiss_fftr_alloc(length, 0, memory.data(), &bytes);
    }

    std::vector<std::byte> memory;
    kiss_fftr_cfg plan = nullptr;  ///< Lies in `memory`.
    std::vector<float> input;
    std::vector<kiss_fft_cpx> output;
};

Spectrum::Spectrum(std::size_t leastLength) {
    const int length = kiss_fftr_next_fast_size_real(static_cast<int>(leastLength));
    transform_ = std::make_unique<Transform>(length);
    // The window's mean square is 3/8, and the negative frequencies hold half of the power.
    const double scale = std::sqrt(2 / 0.375) / length;
    for (int index = 0; index < length; ++index) {
        const double sine = std::sin(std::numbers::pi * (index + 0.5) / length);
        window_.push_back(static_cast<float>(scale * sine * sine));
    }
}

std::vector<float> Spectrum::magnitudes(std::span<const float> samples) {
    Transform& transform = *transform_;
    std::transform(window_.data(), window_.data() + length(), samples.data(), transform.input.data(),
                   std::multiplies<float>());
    kiss_fftr(transform.plan, transform.input.data(), transform.output.data());
    std::vector<float> magnitudes(transform.output.size());
    std::transform(transform.output.data(), transform.output.data() + magnitudes.size(), magnitudes.data(),
                   [](kiss_fft_cpx bin) { return std::sqrt(bin.r * bin.r + bin.i * bin.i); });
    return magnitudes;
}

#else

struct Spectrum::Transform {};

Spectrum::Spectrum(std::size_t /*leastLength*/) {
    throw MachineError("sound needs the library KISS FFT (kissfft), and this program was built without it");
}

std::vector<float> Spectrum::magnitudes(std::span<const float> /*samples*/) {
    return {};
}

#endif

Spectrum::~Spectrum() = default;

}  // namespace chromalife::sound
