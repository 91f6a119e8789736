#include "sound/leveller.hpp"

#include <algorithm>
#include <cmath>

namespace chromalife::sound {
namespace {

float decayPerHop(double halfLifeSeconds) {
    return static_cast<float>(std::exp2(-kHopSeconds / halfLifeSeconds));
}

const float kPeakDecay = decayPerHop(3);
const float kAttack = decayPerHop(0.005);
const float kRelease = decayPerHop(0.08);
/// The gain stops here, so that a sound just above silence does not fill the range.
constexpr float kLeastPeak = 4 * kSilence;
// Shares of the whole sound's peak. A band that holds only hiss, or what leaks from its neighbour, is not turned up.
constexpr float kBandFloor = 0.015F;
constexpr float kLeastBandPeak = 0.08F;
/// Too little to see. It becomes 0, so that silence is reached.
constexpr float kNegligible = 0.002F;

}  // namespace

const Leveller::Levels& Leveller::next(const Bands& bands) {
    const float whole = std::hypot(bands[0].amplitude, bands[1].amplitude, bands[2].amplitude);
    const Levels amplitudes{whole, bands[0].amplitude, bands[1].amplitude, bands[2].amplitude};
    const float gate = std::clamp(whole / kSilence - 1, 0.0F, 1.0F);
    for (std::size_t index = 0; index < amplitudes.size(); ++index) {
        const float leastPeak = index == 0 ? kLeastPeak : kLeastBandPeak * peaks_[0];
        peaks_[index] = std::max({amplitudes[index], peaks_[index] * kPeakDecay, leastPeak});
        const float floor = kBandFloor * peaks_[0];
        const float target = gate * std::max(amplitudes[index] - floor, 0.0F) / (peaks_[index] - floor);
        float& shown = shown_[index];
        shown = std::lerp(target, shown, target > shown ? kAttack : kRelease);
        if (shown < kNegligible) shown = 0;
    }
    return shown_;
}

}  // namespace chromalife::sound
