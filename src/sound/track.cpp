#include "sound/track.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "platform/file_io.hpp"
#include "sound/analyser.hpp"
#include "sound/decoder.hpp"

namespace chromalife::sound {
namespace {

/// At this rate a hop is exactly kHopSeconds.
constexpr SampleFormat kTrackFormat;
constexpr int kMaxSeconds = Track::kMaxHours * 3600;
/// Past this it is worth a second ffmpeg to look at the limit, rather than to find it by decoding all the way there.
constexpr int kLongSeconds = 30;

/// How many hops have their middles before that time. The margin keeps a time that was rounded in two ways from
/// falling on both sides of one.
double hopsBefore(double seconds) {
    return std::ceil(seconds / kHopSeconds - 0.5 - 1e-6);
}

}  // namespace

Track::Track(std::filesystem::path path, const std::function<bool(double seconds)>& goOn) : path_(std::move(path)) {
    Analyser analyser(kTrackFormat);
    Decoder decoder(path_, kTrackFormat);
    std::vector<Sample> second(kTrackFormat.samplesPerSecond());
    for (int count = 0;; ++count) {
        const std::span<const Sample> samples = decoder.read(second);
        if (samples.empty()) break;
        if (count == kMaxSeconds || (count == kLongSeconds && Decoder(path_, kTrackFormat, kMaxSeconds).hasSound())) {
            throw InputError(
                fmt::format("{} is longer than {} hours, which is the limit", platform::utf8(path_), kMaxHours));
        }
        seconds_ = count + static_cast<double>(samples.size()) / static_cast<double>(second.size());
        const std::vector<SoundSignals> hops = analyser.feed(samples);
        hops_.insert(hops_.end(), hops.begin(), hops.end());
        if (goOn && !goOn(seconds_)) break;
    }
}

SoundSignals Track::during(double fromSeconds, double toSeconds) const {
    if (hops_.empty() || fromSeconds >= seconds_ || toSeconds <= 0) return {};
    const auto indexAt = [&](double seconds) {
        return static_cast<std::size_t>(std::clamp(hopsBefore(seconds), 0.0, static_cast<double>(hops_.size())));
    };
    const std::size_t first = indexAt(fromSeconds);
    const std::size_t end = indexAt(toSeconds);
    SoundSignals frame;
    if (first >= end && first > 0) {  // A frame that is shorter than a hop goes on showing the last.
        frame = hops_[first - 1];
        frame.onBeat = false;
    }
    for (std::size_t index = first; index < end; ++index) mergeInto(frame, hops_[index]);
    return frame;
}

}  // namespace chromalife::sound
