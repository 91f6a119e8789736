#pragma once

#include <vector>

#include "bench/measurement.hpp"

namespace chromalife::bench {

/// Times whole processes on one RLE file of a soup: Golly's `bgolly` with QuickLife, and then `chromalife run`, each
/// reading the file, advancing it and writing the result. The second is confirmed if both wrote the same cells.
/// Empty if bgolly is not installed.
std::vector<Measurement> raceGolly(const Rig& rig, Size size, Edges edges, std::uint64_t generations);

}  // namespace chromalife::bench
