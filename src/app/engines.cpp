#include "app/engines.hpp"

#include <fmt/core.h>

#include <bit>

#include "core/error.hpp"
#include "core/platform/system.hpp"
#include "gpu/gpu_engine.hpp"
#include "gpu/trial.hpp"
#include "reference/reference_engine.hpp"

namespace chromalife::app {
namespace {

gpu::Stage stageOf(EngineKind kind) {
    return kind == EngineKind::Compute ? gpu::Stage::Compute : gpu::Stage::Fragment;
}

}  // namespace

std::filesystem::path usualTuningFile() {
    const std::filesystem::path folder = platform::cacheFolder();
    return folder.empty() ? folder : folder / "kernels.txt";
}

Engines::Engines(gl::Device* device, EngineKind kind, std::filesystem::path tuningFile)
    : device_(device), cache_(std::move(tuningFile)) {
    choose(kind);
}

bool Engines::offers(EngineKind kind) const {
    if (kind == EngineKind::Compute) return device_ != nullptr && device_->capabilities().compute;
    return kind != EngineKind::Fragment || device_ != nullptr;
}

void Engines::choose(EngineKind kind) {
    if (!offers(kind)) {
        throw MachineError(fmt::format(
            "the {}, and this machine has {}",
            kind == EngineKind::Compute ? "compute engine needs OpenGL 4.3" : "fragment engine needs OpenGL 3.3",
            device_ != nullptr ? device_->capabilities().version : "no OpenGL"));
    }
    const EngineKind best = offers(EngineKind::Compute)    ? EngineKind::Compute
                            : offers(EngineKind::Fragment) ? EngineKind::Fragment
                                                           : EngineKind::Reference;
    kind_ = kind == EngineKind::Auto ? best : kind;
}

std::string_view Engines::name() const {
    return kind_ == EngineKind::Reference ? "reference" : gpu::nameOf(stageOf(kind_));
}

std::unique_ptr<Engine> Engines::make(const Grid& grid, const Laws& laws, std::uint64_t generation) const {
    if (kind_ == EngineKind::Reference) return reference::makeEngine(grid, laws, generation);
    std::unique_ptr<gpu::GpuEngine> engine = gpu::makeEngine(*device_, stageOf(kind_), grid, laws, generation);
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
    auto& onGpu = dynamic_cast<gpu::GpuEngine&>(engine);
    for (const gpu::Tuning& tuning : onGpu.candidates()) {
        if (gpu::nameOf(tuning, coloured) != winner) continue;
        onGpu.setTuning(tuning);
        return true;
    }
    return false;
}

void Engines::tune(Engine& engine) const {
    const auto* onGpu = dynamic_cast<gpu::GpuEngine*>(&engine);
    if (onGpu == nullptr || onGpu->candidates().empty() || !engine.grid().finite() || applyCached(engine)) return;
    const gpu::Tuning winner = gpu::fastestTuning(*device_, engine.grid(), engine.laws());
    cache_.store(trialKey(engine), gpu::nameOf(winner, engine.laws().colour.storesColour()));
    applyCached(engine);
}

}  // namespace chromalife::app
