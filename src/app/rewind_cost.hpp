#pragma once

#include "app/engines.hpp"
#include "core/scene.hpp"

namespace chromalife::app {

struct RewindCost {
    double slowdown = 0;  ///< The share of stepping speed that keeping the past takes; noise may make it negative.
    double meanStepBackSeconds = 0;
    double longestStepBackSeconds = 0;
    std::size_t bytes = 0;  ///< Of the past at the end of the run.
};

/// Runs the scene flat out with its past kept and without, turn by turn, for about `seconds` in all. Between turns,
/// a few times, it steps back one generation.
RewindCost measureRewind(const Engines& engines, const Scene& scene, double seconds);

}  // namespace chromalife::app
