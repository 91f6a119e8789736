#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/difference.hpp"
#include "world/making/opening.hpp"

namespace chromalife {

/// A cell to flip in the GPU's grid, to show that the check can fail.
struct PlantedFault {
    Point cell;
    std::uint64_t generation = 0;
};

struct Verdict {
    std::uint64_t generation = 0;  ///< The last one compared; the rest is the reference's at that generation.
    std::uint64_t population = 0;
    Checksums checksums;
    std::optional<Difference> difference;
    std::vector<std::string> kernels;  ///< That took part.
    /// For a picture: the cells around the difference or, if there is none, in the middle of the last generation.
    Rect area;
    CellPair cells;
};

/// Which of an engine's kernels take part: that of its single steps, or also all that a trial could choose.
enum class Kernels { SingleSteps, All };

/// Runs a scene in `engines`, and in the reference, `generations` past the scene's own.
///
/// One copy takes single steps, and its checksums are compared after every one. Further copies run each kernel
/// that could be chosen on this device, and are compared after each dispatch or eighth generation. The end is compared
/// cell by cell. Throws InputError for a fault that lies outside the grid or the run. The reference cannot run a mode
/// of the user's own, so with one only life is compared.
Verdict verify(const EngineFactory& engines, const Scene& scene, std::uint64_t generations,
               const std::optional<PlantedFault>& fault, const Progress& progress = {}, Kernels kernels = Kernels::All);

/// The same, but quicker: only the counts and checksums at the end are compared, and if they differ, verify() finds out
/// where that began. The verdict has no picture unless there is a difference. For a built-in mode, and a lively world,
/// in which a mistake spreads.
Verdict verifyAtEnd(const EngineFactory& engines, const Scene& scene, std::uint64_t generations);

}  // namespace chromalife
