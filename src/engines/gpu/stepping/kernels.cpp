#include "gpu/stepping/kernels.hpp"

#include <algorithm>
#include <array>

namespace chromalife::gpu {
namespace {

using enum Kernel::Kind;

constexpr Kernel kFragment{"fragment", Fragment};
constexpr Kernel kRange{"range", Range};
/// A thread a texel, for a table, and for a rule of so many states that not even one stage of a pipeline fits.
constexpr Kernel kRows{"rows", Rows};
constexpr Kernel kDirect{"colour-direct", ColourDirect};
constexpr Kernel kQueued{"colour-queued", ColourQueued};

/// Each list has the most generations first, and ends with a single one.
constexpr auto kStreams = std::to_array<Kernel>({
    {"stream-8x128", Stream, 8, 128},
    {"stream-6x128", Stream, 6, 128, 64},
    {"stream-4x128", Stream, 4, 128, 64},
    {"stream-3x128", Stream, 3, 128, 64},
    {"stream-2x64", Stream, 2, 64, 64},
    {"stream-1x32", Stream, 1, 32, 64},
});
constexpr auto kPlanes = std::to_array<Kernel>({
    {"plane-6", Plane, 6},
    {"plane-3", Plane, 3},
    {"plane-2", Plane, 2},
    {"plane-1", Plane, 1},
});

constexpr auto kShuffling = std::to_array<Kernel>({
    {"shuffled-6x128", ShuffledStream, 6, 128},
    {"shuffled-4x128", ShuffledStream, 4, 128},
    {"tile-16x8", Tile, 16, 8},
    {"tile-8x4", Tile, 8, 4},
});

/// A thread's registers, by a model that was fitted to what Mesa's compilers for AMD and NVIDIA allot.
int registersOf(const Kernel& kernel, const RuleShaders::Pipeline& rule, int planes) {
    constexpr int kForAddresses = 20;
    const int words = kernel.kind == Plane ? 3 : kernel.kind == ShuffledStream ? 4 : 5;
    if (kernel.kind == Tile) return kForAddresses + words * (kernel.rows + 12);
    const int rowsInFlight = 2 * words * planes;
    return kForAddresses + rowsInFlight + kernel.generations * words * rule.heldWords + rule.scratchWords;
}

/// Tells which kernels of a rule on the 3x3 block fit.
struct Budget {
    const RuleShaders::Pipeline& rule;
    int planes;

    bool allows(const Kernel& kernel, int registers) const {
        // The plane's narrow rows leave room for more copies of the logic.
        const int most = kernel.kind == Plane && rule.mostGenerations > 2 ? kernel.generations : rule.mostGenerations;
        return kernel.generations <= most && registersOf(kernel, rule, planes) <= registers;
    }
};

std::vector<Kernel> gridKernels(const gl::Capabilities& device, const Grid& grid, const Budget& budget) {
    // On a twisted grid a kernel sees only one cell beyond an edge.
    const auto fits = [&](const Kernel& kernel, int registers) {
        return budget.allows(kernel, registers) && (kernel.generations == 1 || !grid.twisted());
    };
    auto usual =
        std::ranges::find_if(kStreams, [&](const Kernel& kernel) { return fits(kernel, device.usualRegisters); });
    if (usual == kStreams.end()) return {kRows};

    std::vector<Kernel> kernels{*usual};
    for (const Kernel& kernel : kStreams) {
        const bool rivals = &kernel != &*usual && 2 * kernel.generations >= usual->generations;
        if (rivals && fits(kernel, device.mostRegisters)) kernels.push_back(kernel);
    }
    // A tube may move between two dispatches, when the interleaved cells of a shuffled stream cannot be read.
    if (device.shuffles == gl::Shuffles::None || !budget.rule.plain || !grid.finite()) return kernels;
    std::ranges::copy_if(kShuffling, std::back_inserter(kernels),
                         [&](const Kernel& kernel) { return fits(kernel, device.mostRegisters); });
    return kernels;
}

}  // namespace

std::vector<Kernel> kernelsFor(const gl::Capabilities& device, Stage stage, const Grid& grid, const Laws& laws,
                               const RuleShaders& rule) {
    if (stage == Stage::Fragment) return {kFragment};
    if (laws.colour.storesColour()) {
        std::vector<Kernel> kernels = device.software ? std::vector{kDirect, kQueued} : std::vector{kQueued, kDirect};
        if (!grid.finite()) kernels.pop_back();  // Only finite grids are given trials.
        return kernels;
    }
    if (!rule.pipeline) return {rule.range ? kRange : kRows};
    const Budget budget{*rule.pipeline, cellPlanesFor(laws.rule.states)};
    if (grid.edges != Edges::Infinite) return gridKernels(device, grid, budget);
    // Sleep covers more periods with more generations, which is worth having fewer threads side by side.
    return {*std::find_if(kPlanes.begin(), kPlanes.end() - 1,
                          [&](const Kernel& kernel) { return budget.allows(kernel, device.mostRegisters); })};
}

const Kernel& singleStepBeside(const Kernel& kernel) {
    if (kernel.generations == 1) return kernel;
    return kernel.kind == Plane ? kPlanes.back() : kStreams.back();
}

}  // namespace chromalife::gpu
