#include "sound/beat_detector.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace chromalife::sound {
namespace {

constexpr int hopsIn(double seconds) {
    return static_cast<int>(seconds / kHopSeconds);
}

constexpr std::array<float, 3> kWeights{1, 0.4F, 0.12F};
/// Rumble is the most restless of steady sounds, and this keeps clear of it.
constexpr float kTimesTheUnrest = 4;
/// A note that ends or slides also spills into new bins, but its band grows no louder.
constexpr float kLeastGrowth = 1.1F;
constexpr float kShareOfTheSound = 0.15F;
constexpr float kShareOfTheStrongest = 0.4F;
/// The strongest onset is half forgotten in two seconds.
const float kForgetting = static_cast<float>(std::exp2(-kHopSeconds / 2));
constexpr int kHistoryHops = hopsIn(1);
constexpr int kRecentHops = hopsIn(0.1);
constexpr int kRestHops = hopsIn(0.17);

/// The median passes over the beats themselves, and the recent mean knows at once of a noise that has just begun.
float unrestOf(std::vector<float> changes) {
    const auto beforeOnset = changes.end() - kLagHops;
    const float recent = std::accumulate(beforeOnset - kRecentHops, beforeOnset, 0.0F) / kRecentHops;
    const auto median = changes.begin() + kHistoryHops / 2;
    std::nth_element(changes.begin(), median, changes.end());
    return std::max(recent, *median);
}

}  // namespace

BeatDetector::BeatDetector() {
    changes_.fill(std::vector<float>(kHistoryHops));
}

bool BeatDetector::next(const Bands& bands) {
    float power = 0;
    float powerBefore = 0;
    float loudest = 0;
    float onset = 0;
    for (std::size_t index = 0; index < bands.size(); ++index) {
        const Band& band = bands[index];
        std::vector<float>& changes = changes_[index];
        power += band.amplitude * band.amplitude;
        powerBefore += band.before * band.before;
        loudest = std::max(loudest, kWeights[index] * band.amplitude);
        if (band.amplitude > kLeastGrowth * band.before && band.rise > kTimesTheUnrest * unrestOf(changes))
            onset = std::max(onset, kWeights[index] * band.rise);
        changes.erase(changes.begin());
        changes.push_back(band.change);
    }
    strongest_ = std::max(onset, strongest_ * kForgetting);
    if (restingHops_ > 0) {
        --restingHops_;
        return false;
    }
    // A sound that is cut off clicks too, but as the whole grows quieter.
    const bool swelling = power > kSilence * kSilence && power > powerBefore;
    const bool beat = swelling && onset > kShareOfTheSound * loudest && onset > kShareOfTheStrongest * strongest_;
    if (beat) restingHops_ = kRestHops;
    return beat;
}

}  // namespace chromalife::sound
