#include "gpu/kernels.hpp"

namespace chromalife::gpu {
namespace {

// Dense blocks that one dispatch may colour. It keeps a dispatch to tens of milliseconds: a long one freezes the
// desktop, and after two seconds Windows resets the driver.
constexpr double kBlocksAtOnceOnGpu = 16384;
constexpr double kBlocksAtOnceInSoftware = 256;

}  // namespace

Stage bestStage(const gl::Capabilities& device) {
    return device.compute ? Stage::Compute : Stage::Fragment;
}

std::string_view nameOf(Stage stage) {
    return stage == Stage::Compute ? "compute" : "fragment";
}

Job& Job::with(std::function<void(gl::Program&)> more) {
    setUniforms = [first = std::move(setUniforms), more = std::move(more)](gl::Program& program) {
        first(program);
        more(program);
    };
    return *this;
}

gl::Program& Kernels::begin(std::string_view file, const Job& job, const gl::Variant& more) {
    gl::Program& program = device_.use(file, job.variant.with(more));
    job.setUniforms(program);
    return program;
}

int Kernels::blocksAtOnce(const Job& job) const {
    const double affordable = device_.capabilities().software ? kBlocksAtOnceInSoftware : kBlocksAtOnceOnGpu;
    return static_cast<int>(std::clamp(affordable / job.weight, 1.0, 1e9));
}

}  // namespace chromalife::gpu
