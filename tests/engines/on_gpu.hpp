#pragma once

#include "gl/gpu_family.hpp"
#include "gpu/gpu_engine.hpp"

namespace chromalife::testing {

inline std::unique_ptr<gpu::GpuEngine> gpuEngine(gl::Device& device, gpu::Stage stage, const Grid& grid,
                                                 const Laws& laws, std::uint64_t generation = 0) {
    return std::make_unique<gpu::GpuEngine>(device, stage, grid, laws, generation);
}

inline std::unique_ptr<gpu::GpuEngine> computeEngine(gl::Device& device, const Grid& grid, const Laws& laws,
                                                     std::uint64_t generation = 0) {
    return gpuEngine(device, gpu::Stage::Compute, grid, laws, generation);
}

inline std::string_view nameOf(gpu::Stage stage) {
    return stage == gpu::Stage::Compute ? "compute" : "fragment";
}

/// Has the device offer the kernels that a GPU of this maker would get. Any shuffles are emulated.
inline void poseAs(gl::Device& device, std::string_view vendor) {
    const gl::GpuFamily family = gl::familyOf(vendor, "");
    gl::Capabilities posed = device.capabilities();
    posed.software = false;
    posed.mostRegisters = family.mostRegisters;
    posed.usualRegisters = family.usualRegisters;
    if (posed.shuffles == gl::Shuffles::None && family.wholeWarps) posed.shuffles = gl::Shuffles::Emulated;
    device.limitTo(posed);
}

}  // namespace chromalife::testing
