#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gl/device.hpp"

namespace chromalife::gpu {

enum class LifeKernel { Stream, ShuffledStream, Tile, Range };

/// One way to step a finite grid. All give the same bits; which is fastest depends on the GPU and the grid.
struct LifeShape {
    std::string_view name;
    LifeKernel kernel;
    int generations;   ///< For each dispatch; at most 16.
    int rows;          ///< For each thread; a stream takes fewer on a grid too small to fill the device otherwise.
    int threads = 32;  ///< In a work group. The kernels that shuffle need 32.

    /// Without real shuffles the kernel still runs, through shared memory, but only tests would want that.
    bool needsShuffles() const { return kernel == LifeKernel::ShuffledStream || kernel == LifeKernel::Tile; }
};

/// For single generations, as when each one is coloured.
inline constexpr LifeShape kSingleStep{"stream-1x32", LifeKernel::Stream, 1, 32, 64};

std::span<const LifeShape> lifeShapes();
const LifeShape* findLifeShape(std::string_view name);

struct Tuning {
    LifeShape life;
    bool colourQueue = false;  ///< See shaders/colour/inherit.comp.
};

/// What a trial chooses among: the ways to colour if `coloured`, else the life shapes that the device can run well.
std::vector<Tuning> candidateTunings(const gl::Capabilities& device, bool coloured);
/// Names the part of a tuning that such a trial chooses.
std::string nameOf(const Tuning& tuning, bool coloured);

/// One that differs in both parts and runs anywhere, to confirm a result with.
Tuning anotherTuning(const Tuning& tuning);

/// What to use until a trial has been run.
Tuning untriedTuning(const gl::Capabilities& device);

}  // namespace chromalife::gpu
