#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "core/population.hpp"

namespace chromalife {

/// A world's population over all its past, in a bounded number of samples that grow further apart as it runs.
class PopulationLog {
public:
    static constexpr std::size_t kMostSamples = 512;

    struct Sample {
        std::uint64_t generation;
        Population population;
    };

    /// A generation before the last is one that is being visited again, and is ignored.
    void add(Sample sample);
    void dropAfter(std::uint64_t generation);
    bool endsBefore(std::uint64_t generation) const {
        return samples_.empty() || samples_.back().generation < generation;
    }
    /// Oldest first.
    std::span<const Sample> samples() const { return samples_; }
    /// Whether a line from one sample to the next says little that was not counted, in a curve of so many generations.
    static bool joins(const Sample& from, const Sample& to, std::uint64_t span) {
        return to.generation - from.generation <= std::max<std::uint64_t>(span / 12, 48);
    }

private:
    std::vector<Sample> samples_;
};

}  // namespace chromalife
