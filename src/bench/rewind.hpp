#pragma once

#include <vector>

#include "bench/measurement.hpp"

namespace chromalife::bench {

/// Runs a soup flat out with its past kept and without, turn by turn, and a few times steps back one generation.
/// Gives the rate without, the rate with, and the mean step back.
std::vector<Measurement> measureRewind(const EngineFactory& engines, const Scene& scene);

}  // namespace chromalife::bench
