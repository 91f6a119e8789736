// Clips as ffmpeg reads them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "core/geometry.hpp"
#include "support/process.hpp"

namespace chromalife::testing {

/// `entries` is as for ffprobe's -show_entries. There is a line for each of the streams.
inline std::string probed(const std::string& path, const std::string& streams, const std::string& entries) {
    return runToEnd({{"ffprobe", "-v", "error", "-count_frames", "-select_streams", streams, "-show_entries", entries,
                      "-of", "csv=p=0", path}})
        .output;
}

/// Each as RGB bytes.
inline std::vector<std::string> decodedFrames(const std::string& path) {
    const std::string sides = probed(path, "v", "stream=width,height");
    const std::size_t bytes = 3 * std::stoul(sides) * std::stoul(sides.substr(sides.find(',') + 1));
    const std::string raw = runToEnd({{"ffmpeg", "-v", "error", "-i", path, "-vsync", "passthrough", "-pix_fmt",
                                       "rgb24", "-f", "rawvideo", "-"}})
                                .output;
    std::vector<std::string> frames;
    for (std::size_t at = 0; at < raw.size(); at += bytes) frames.push_back(raw.substr(at, bytes));
    return frames;
}

struct Difference {
    double mean = 0;  ///< In levels of 255.
    int largest = 0;
};

inline Difference differenceOf(const std::string& one, const std::string& other) {
    Difference difference;
    for (std::size_t at = 0; at < one.size(); ++at) {
        const int apart = std::abs(static_cast<std::uint8_t>(one[at]) - static_cast<std::uint8_t>(other.at(at)));
        difference.mean += apart / static_cast<double>(one.size());
        difference.largest = std::max(difference.largest, apart);
    }
    return difference;
}

/// The mean differences between neighbours, the least first.
inline std::vector<double> changesIn(const std::vector<std::string>& frames) {
    std::vector<double> changes;
    for (std::size_t index = 1; index < frames.size(); ++index)
        changes.push_back(differenceOf(frames[index - 1], frames[index]).mean);
    std::sort(changes.begin(), changes.end());
    return changes;
}

}  // namespace chromalife::testing
