#pragma once

#include <memory>
#include <optional>
#include <string>

#include "core/engine.hpp"

namespace chromalife::simd {

/// Why the engine cannot run a world, as a clause that follows "the vector engine ". Nothing if it can.
std::optional<std::string> objectionTo(const Grid& grid, const Laws& laws);

/// The side of the largest square grid that there is memory for.
int largestSquare(const Laws& laws);

/// The quick engine for dense grids on the CPU: a bit a cell, SIMD, all cores, and several generations for each pass
/// through the cache. Its kernels() are the instruction sets that the processor has. Throws InputError if there is an
/// objection.
///
/// `threads` shares all work among exactly so many. With 0, each job has as many as it is worth.
std::unique_ptr<Engine> makeEngine(const Grid& grid, const Laws& laws, std::uint64_t generation = 0, int threads = 0);

}  // namespace chromalife::simd
