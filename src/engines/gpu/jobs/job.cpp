#include "gpu/jobs/job.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "gpu/jobs/compute_jobs.hpp"
#include "gpu/jobs/fragment_jobs.hpp"

namespace chromalife::gpu {
namespace {

// Dense blocks that one dispatch may colour. It keeps a dispatch to tens of milliseconds on the slowest of each kind:
// a long one freezes the desktop, and after two seconds Windows resets the driver.
constexpr double kBlocksAtOnceOnACard = 131072;
constexpr double kBlocksAtOnceOnOtherGpus = 16384;
constexpr double kBlocksAtOnceInSoftware = 256;

}  // namespace

gl::Program& Job::begin(gl::Device& device, std::string_view file, const gl::Variant& more) const {
    gl::Program& program = device.use(file, on.variant.with(variant).with(more));
    on.bind(program);
    if (setUniforms) setUniforms(program);
    return program;
}

int blocksAtOnce(const gl::Capabilities& device, double weight) {
    const double affordable = device.software   ? kBlocksAtOnceInSoftware
                              : device.discrete ? kBlocksAtOnceOnACard
                                                : kBlocksAtOnceOnOtherGpus;
    return static_cast<int>(std::clamp(affordable / weight, 1.0, 1e9));
}

std::shared_ptr<JobRunner> makeJobRunner(gl::Device& device, Stage stage) {
    if (stage == Stage::Fragment) return std::make_shared<FragmentJobs>(device);
    if (device.capabilities().compute) return std::make_shared<ComputeJobs>(device);
    throw MachineError(
        fmt::format("the compute engine needs OpenGL 4.3, and this machine has {}", device.capabilities().version));
}

}  // namespace chromalife::gpu
