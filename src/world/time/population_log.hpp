#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace chromalife {

/// A world's population over all its past, in a bounded number of samples that grow further apart as it runs.
class PopulationLog {
public:
    static constexpr std::size_t kMostSamples = 512;

    struct Sample {
        std::uint64_t generation;
        std::uint64_t population;
    };

    /// A generation before the last is one that is being visited again, and is ignored.
    void add(Sample sample);
    void dropAfter(std::uint64_t generation);
    /// Oldest first.
    std::span<const Sample> samples() const { return samples_; }

private:
    std::vector<Sample> samples_;
};

}  // namespace chromalife
