#pragma once

#include <vector>

#include "bench/measurement.hpp"

namespace chromalife::bench {

/// Times whole processes on one RLE file of a soup: Golly's `bgolly` with QuickLife, or RuleLoader for a table, and
/// then `chromalife run`, each reading the file, advancing it and writing the result. The second is confirmed if both
/// wrote the same cells. Empty if bgolly is not installed.
std::vector<Measurement> raceGolly(const Rig& rig, Size size, Edges edges, std::uint64_t generations,
                                   const Rule& rule = {});

/// Times `chromalife run`, with no engine named, on patterns that only HashLife takes far: a gun, an acorn, and five of
/// Golly's own if it is installed, with the first picture of the largest. Where there is a `bgolly`, each is raced
/// against its HashLife, and confirmed if both wrote the same cells in the same place.
void raceHashLife(const Rig& rig, const Report& report);

}  // namespace chromalife::bench
