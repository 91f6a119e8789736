#pragma once

#include "core/grid.hpp"
#include "core/laws.hpp"
#include "gpu/tuning.hpp"

namespace chromalife::gpu {

/// Times each candidate on a scratch soup like this finite grid, for about a fifth of a second apiece beside the time
/// that it takes to compile. A candidate that the driver rejects, or whose result differs from single steps, loses.
Tuning fastestTuning(gl::Device& device, const Grid& grid, const Laws& laws);

}  // namespace chromalife::gpu
