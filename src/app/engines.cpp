#include "app/engines.hpp"

#include "core/error.hpp"
#include "gpu/compute_engine.hpp"
#include "reference/reference_engine.hpp"

namespace chromalife::app {

Engines::Engines(gl::Device* device, EngineKind kind) {
    const bool hasCompute = device != nullptr && device->capabilities().compute;
    if (kind == EngineKind::Compute && !hasCompute) {
        throw MachineError("the compute engine needs OpenGL 4.3, and this machine has " +
                           (device != nullptr ? device->capabilities().version : "no OpenGL"));
    }
    device_ = hasCompute && kind != EngineKind::Reference ? device : nullptr;
}

std::unique_ptr<Engine> Engines::make(const Grid& grid, const Laws& laws, std::uint64_t generation) const {
    if (device_ == nullptr) return reference::makeEngine(grid, laws, generation);
    return gpu::makeEngine(*device_, grid, laws, generation);
}

}  // namespace chromalife::app
