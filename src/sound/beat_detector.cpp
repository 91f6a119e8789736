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
/// A rise of so many times the unrest is sure to be no steady noise, which is most restless where it has fewest bins.
constexpr std::array<float, 3> kSureRise{5, 4.5F, 2.5F};
/// The drums of a dense mix reach no more than this. It is enough while sure onsets keep coming.
constexpr float kLikelyRise = 2.2F;
constexpr int kRhythmHops = hopsIn(4);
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
    const auto beforeOnset = changes.end() - 1 - kLagHops;
    const float recent = std::accumulate(beforeOnset - kRecentHops, beforeOnset, 0.0F) / kRecentHops;
    const auto median = changes.begin() + kHistoryHops / 2;
    std::nth_element(changes.begin(), median, changes.end());
    return std::max(recent, *median);
}

}  // namespace

BeatDetector::BeatDetector() {
    changes_.fill(std::vector<float>(kHistoryHops));
}

float BeatDetector::onsetIn(const Bands& bands) {
    const bool inRhythm = hop_ - sureOnsets_[0] < kRhythmHops;
    float onset = 0;
    for (std::size_t index = 0; index < bands.size(); ++index) {
        const Band& band = bands[index];
        if (band.amplitude <= kLeastGrowth * band.before) continue;
        const float unrest = unrestOf(changes_[index]);
        const bool sure = band.rise > kSureRise[index] * unrest;
        if (sure && hop_ - sureOnsets_[1] > kRestHops) sureOnsets_ = {sureOnsets_[1], hop_};
        if (sure || (inRhythm && band.rise > kLikelyRise * unrest))
            onset = std::max(onset, kWeights[index] * band.rise);
    }
    return onset;
}

bool BeatDetector::next(const Bands& bands) {
    ++hop_;
    float power = 0;
    float powerBefore = 0;
    float loudest = 0;
    for (std::size_t index = 0; index < bands.size(); ++index) {
        const Band& band = bands[index];
        power += band.amplitude * band.amplitude;
        powerBefore += band.before * band.before;
        loudest = std::max(loudest, kWeights[index] * band.amplitude);
        changes_[index].erase(changes_[index].begin());
        changes_[index].push_back(band.change);
    }
    // A sound that is cut off clicks too, but as the whole grows quieter.
    const float onset = power > std::max(powerBefore, kSilence * kSilence) ? onsetIn(bands) : 0;
    strongest_ = std::max(onset, strongest_ * kForgetting);
    const bool beat =
        hop_ - lastBeat_ > kRestHops && onset > kShareOfTheSound * loudest && onset > kShareOfTheStrongest * strongest_;
    if (beat) lastBeat_ = hop_;
    return beat;
}

}  // namespace chromalife::sound
