#pragma once

#include <deque>

#include "core/engine.hpp"

namespace chromalife {

/// Cuts a long run into slices that fit a given time, by what the slices before cost the engine's processor. A GPU
/// tells that only later, so there the times are estimates.
class StepBudget {
public:
    /// Whether a slice may wait for the GPU to catch up, and for a shader to be compiled. A frame's may not.
    enum class Waits { No, Yes };

    struct Slice {
        std::uint64_t generations = 0;
        double seconds = 0;
        /// Whether another slice may follow in the time that is left. If not, more must be learnt or made ready first.
        bool mayGoOn = false;
    };

    /// Steps at most `wanted` generations in about `seconds`. One that waits takes at least one generation, and leaves
    /// no more than two slices for the GPU to do. But an engine that leaps may take none.
    Slice step(Engine& engine, std::uint64_t wanted, double seconds, Waits waits = Waits::Yes);

private:
    struct Measurement {
        std::uint64_t generations;
        Pending<double> seconds;
    };

    /// Takes in the measurements that have come, and waits for all but so many others.
    void collect(std::size_t mostLeft);

    double secondsPerGeneration_ = 0;  ///< 0 until a slice has been measured.
    std::uint64_t longestMeasured_ = 0;
    std::deque<Measurement> underWay_;
};

}  // namespace chromalife
