#include "sound/analyser.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace chromalife::sound {
namespace {

/// Long enough to tell the bass from the middle, and short enough to place a beat.
constexpr double kWindowSeconds = 0.032;
constexpr double kPulseSeconds = 0.24;
constexpr double kOffsetHz = 15;
constexpr float kFullScale = 32'768;
/// Inaudible. It keeps the offset from decaying into subnormal numbers, which are slow.
constexpr float kBias = 1e-9F;

Band compare(std::span<const float> now, const float* before) {
    Band squares;
    for (const float magnitude : now) {
        const float earlier = *before++;
        const float gain = magnitude - earlier;
        squares.amplitude += magnitude * magnitude;
        squares.before += earlier * earlier;
        squares.change += gain * gain;
        if (gain > 0) squares.rise += gain * gain;
    }
    return {std::sqrt(squares.amplitude), std::sqrt(squares.before), std::sqrt(squares.rise),
            std::sqrt(squares.change)};
}

}  // namespace

Analyser::Analyser(SampleFormat format)
    : format_(format),
      hop_(std::lround(format.rate * kHopSeconds)),
      spectrum_(std::lround(format.rate * kWindowSeconds)),
      mono_(spectrum_.length() - hop_),
      earlier_(kLagHops, std::vector<float>(spectrum_.length() / 2 + 1)) {}

std::vector<SoundSignals> Analyser::feed(std::span<const Sample> samples) {
    const auto following = static_cast<float>(2 * std::numbers::pi * kOffsetHz / format_.rate);
    const float scale = 1 / (kFullScale * static_cast<float>(format_.channels));
    const std::size_t count = samples.size() / format_.channels;
    mono_.resize(mono_.size() + count);
    const Sample* sample = samples.data();
    for (float& mixed : std::span(mono_).last(count)) {
        int sum = 0;
        for (int channel = 0; channel < format_.channels; ++channel) sum += *sample++;
        mixed = static_cast<float>(sum) * scale + kBias - offset_;
        offset_ += following * mixed;
    }

    std::vector<SoundSignals> hops;
    std::size_t start = 0;
    for (; start + spectrum_.length() <= mono_.size(); start += hop_)
        hops.push_back(signalsOf(measure(std::span(mono_).subspan(start, spectrum_.length()))));
    mono_.erase(mono_.begin(), mono_.begin() + static_cast<std::ptrdiff_t>(start));
    return hops;
}

Bands Analyser::measure(std::span<const float> window) {
    std::vector<float> now = spectrum_.magnitudes(window);
    const auto binAt = [&](double hertz) {
        const double cycles = hertz * static_cast<double>(window.size()) / format_.rate;
        return std::min<std::size_t>(std::lround(cycles), now.size());
    };
    Bands bands;
    for (std::size_t index = 0; index < bands.size(); ++index) {
        const std::size_t first = binAt(kBandEdgesHz[index]);
        const std::size_t count = binAt(kBandEdgesHz[index + 1]) - first;
        bands[index] = compare(std::span(now).subspan(first, count), earlier_.front().data() + first);
    }
    earlier_.pop_front();
    earlier_.push_back(std::move(now));
    return bands;
}

SoundSignals Analyser::signalsOf(const Bands& bands) {
    const auto [level, bass, middle, treble] = leveller_.next(bands);
    const bool onBeat = beats_.next(bands);
    pulse_ = onBeat ? 1 : std::max(pulse_ - hopSeconds() / kPulseSeconds, 0.0);
    return {level, bass, middle, treble, pulse_ * pulse_, onBeat};
}

void mergeInto(SoundSignals& frame, const SoundSignals& hop) {
    for (const auto signal :
         {&SoundSignals::level, &SoundSignals::bass, &SoundSignals::middle, &SoundSignals::treble, &SoundSignals::beat})
        frame.*signal = std::max(frame.*signal, hop.*signal);
    frame.onBeat = frame.onBeat || hop.onBeat;
}

}  // namespace chromalife::sound
