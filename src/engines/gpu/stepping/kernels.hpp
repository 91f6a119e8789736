// The ways to step a world, and which of them suit it and the device. All give the same bits.
#pragma once

#include <string_view>
#include <vector>

#include "core/grid.hpp"
#include "core/laws.hpp"
#include "gpu/jobs/job.hpp"
#include "gpu/rules/rule_shaders.hpp"

namespace chromalife::gpu {

/// docs/performance.md explains each.
struct Kernel {
    enum class Kind { Fragment, Rows, Stream, ShuffledStream, Tile, Range, Plane, ColourDirect, ColourQueued };

    std::string_view name;
    Kind kind;
    int generations = 1;  ///< For each dispatch; at most 16.
    int rows = 0;         ///< For each thread; a stream takes fewer on a grid too small to fill the device otherwise.
    int threads = 32;     ///< In a work group. The kernels that shuffle need 32.

    bool needsShuffles() const { return kind == Kind::ShuffledStream || kind == Kind::Tile; }
};

/// The usual one first; a trial chooses among them. None takes more registers than the device has.
std::vector<Kernel> kernelsFor(const gl::Capabilities& device, Stage stage, const Grid& grid, const Laws& laws,
                               const RuleShaders& rule);

/// The kernel that takes single generations beside `kernel`, for what is left over from its strides.
const Kernel& singleStepBeside(const Kernel& kernel);

}  // namespace chromalife::gpu
