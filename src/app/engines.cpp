#include "app/engines.hpp"

#include <fmt/core.h>

#include <bit>

#include "app/system.hpp"
#include "core/error.hpp"
#include "gpu/compute_engine.hpp"
#include "gpu/trial.hpp"
#include "reference/reference_engine.hpp"

namespace chromalife::app {

std::filesystem::path usualTuningFile() {
    const std::filesystem::path folder = cacheFolder();
    return folder.empty() ? folder : folder / "kernels.txt";
}

Engines::Engines(gl::Device* device, EngineKind kind, std::filesystem::path tuningFile)
    : cache_(std::move(tuningFile)) {
    const bool hasCompute = device != nullptr && device->capabilities().compute;
    if (kind == EngineKind::Compute && !hasCompute) {
        throw MachineError("the compute engine needs OpenGL 4.3, and this machine has " +
                           (device != nullptr ? device->capabilities().version : "no OpenGL"));
    }
    device_ = hasCompute && kind != EngineKind::Reference ? device : nullptr;
}

std::unique_ptr<Engine> Engines::make(const Grid& grid, const Laws& laws, std::uint64_t generation) const {
    if (device_ == nullptr) return reference::makeEngine(grid, laws, generation);
    std::unique_ptr<Engine> engine = gpu::makeEngine(*device_, grid, laws, generation);
    applyCached(*engine);
    return engine;
}

std::string Engines::trialKey(const Engine& engine) const {
    // Worlds within a factor of four in size share a trial.
    const auto sizeClass = std::bit_width(static_cast<std::uint64_t>(engine.grid().size.area())) / 2;
    const Laws& laws = engine.laws();
    const std::string_view work = laws.colour.storesColour() ? "colour" : laws.rule == Rule{} ? "Life" : "other rules";
    const gl::Capabilities& device = device_->capabilities();
    return fmt::format("{}, {}, {}, size class {}", device.renderer, device.version, work, sizeClass);
}

bool Engines::applyCached(Engine& engine) const {
    const std::optional<std::string> winner = cache_.find(trialKey(engine));
    const bool coloured = engine.laws().colour.storesColour();
    for (const gpu::Tuning& tuning : gpu::candidateTunings(device_->capabilities(), coloured)) {
        if (gpu::nameOf(tuning, coloured) != winner) continue;
        dynamic_cast<gpu::ComputeEngine&>(engine).setTuning(tuning);
        return true;
    }
    return false;
}

void Engines::tune(Engine& engine) const {
    if (device_ == nullptr || !engine.grid().finite() || applyCached(engine)) return;
    const gpu::Tuning winner = gpu::fastestTuning(*device_, engine.grid(), engine.laws());
    cache_.store(trialKey(engine), gpu::nameOf(winner, engine.laws().colour.storesColour()));
    applyCached(engine);
}

}  // namespace chromalife::app
