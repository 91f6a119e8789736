#pragma once

#include "bench/measurement.hpp"

namespace chromalife::bench {

/// Every case, each scaled down until it fits the machine's memory and about a second.
void runSuite(const Rig& rig, const Report& report);

/// One soup at its full size, with the baseline that suits it, and at 2048x2048 with bgolly too.
void runCase(const Rig& rig, const Scene& scene, std::uint64_t generations, const Report& report);

}  // namespace chromalife::bench
