#include "world/time/population_log.hpp"

#include <algorithm>

namespace chromalife {

void PopulationLog::add(Sample sample) {
    if (!samples_.empty() && sample.generation < samples_.back().generation) return;
    if (!samples_.empty() && sample.generation == samples_.back().generation) samples_.pop_back();
    if (samples_.size() >= kMostSamples) {
        // One sample stays from each of half as many equal stretches.
        const std::uint64_t first = samples_.front().generation;
        const std::uint64_t stretch = (sample.generation - first) / (kMostSamples / 2) + 1;
        const auto together = [&](const Sample& a, const Sample& b) {
            return (a.generation - first) / stretch == (b.generation - first) / stretch;
        };
        samples_.erase(std::unique(samples_.begin(), samples_.end(), together), samples_.end());
    }
    samples_.push_back(sample);
}

void PopulationLog::dropAfter(std::uint64_t generation) {
    std::erase_if(samples_, [&](const Sample& sample) { return sample.generation > generation; });
}

}  // namespace chromalife
