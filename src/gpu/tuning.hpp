#pragma once

#include <span>
#include <string_view>

#include "gl/device.hpp"

namespace chromalife::gpu {

enum class LifeKernel { Stream, ShuffledStream, Tile };

/// One way to step a finite grid. All give the same bits; which is fastest depends on the GPU and the grid.
struct LifeShape {
    std::string_view name;
    LifeKernel kernel;
    int generations;  ///< For each dispatch; at most 16.
    int rows;         ///< For each thread.

    /// Without real shuffles the kernel still runs, through shared memory, but only tests would want that.
    bool needsShuffles() const { return kernel != LifeKernel::Stream; }
};

/// For single generations, as when each one is coloured.
inline constexpr LifeShape kSingleStep{"stream-1x32", LifeKernel::Stream, 1, 32};

std::span<const LifeShape> lifeShapes();
const LifeShape* findLifeShape(std::string_view name);

struct Tuning {
    LifeShape life;
    bool colourQueue = false;  ///< See shaders/colour/inherit.comp.
};

/// What to use until a trial has been run.
Tuning untriedTuning(const gl::Capabilities& device);

}  // namespace chromalife::gpu
