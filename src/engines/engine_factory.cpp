#include "engines/engine_factory.hpp"

#include <fmt/core.h>

#include <bit>

#include "core/error.hpp"
#include "platform/system.hpp"

namespace chromalife {

std::filesystem::path usualTuningFile() {
    const std::filesystem::path folder = platform::cacheFolder();
    return folder.empty() ? folder : folder / "kernels.txt";
}

EngineFactory::EngineFactory(gl::Device* device, std::string_view name, std::filesystem::path tuningFile)
    : device_(device), cache_(std::move(tuningFile)) {
    choose(name);
}

void EngineFactory::choose(std::string_view name) {
    type_ = &availableEngineType(name, device_);
    automatic_ = engineTypeNamed(name) == nullptr;
}

EngineFactory EngineFactory::pinned() const {
    EngineFactory copy = *this;
    copy.automatic_ = false;
    return copy;
}

const EngineType& EngineFactory::typeFor(const Grid& grid, const Laws& laws) const {
    if (!allowsStandIn_) requireRuns(*type_, grid, laws);
    return type_->runs(grid, laws) ? *type_ : usualEngineType(device_);
}

std::unique_ptr<Engine> EngineFactory::make(const EngineType& type, const Grid& grid, const Laws& laws,
                                            std::uint64_t generation) const {
    std::unique_ptr<Engine> engine = type.make(device_, grid, laws, generation);
    useWinner(*engine);
    return engine;
}

std::string EngineFactory::trialKey(const Engine& engine) const {
    // Worlds within a factor of four in size share a trial, if they have the same kernels to choose from.
    const auto sizeClass = std::bit_width(static_cast<std::uint64_t>(engine.grid().size.area())) / 2;
    const Laws& laws = engine.laws();
    const std::string_view work = laws.colour.storesColour() ? "colour" : laws.rule == Rule{} ? "Life" : "other rules";
    const gl::Capabilities& device = device_->capabilities();
    std::string key = fmt::format("{}, {}, {}, size class {}, among", device.renderer, device.version, work, sizeClass);
    for (const std::string_view kernel : engine.kernels()) key.append(" ").append(kernel);
    return key;
}

bool EngineFactory::useWinner(Engine& engine) const {
    const std::optional<std::string> winner = engine.needsTrial() ? cache_.find(trialKey(engine)) : std::nullopt;
    if (winner) engine.useKernel(*winner);
    return winner == engine.kernel();
}

std::unique_ptr<KernelTrial> EngineFactory::startTrial(Engine& engine) const {
    if (!engine.needsTrial() || !engine.grid().finite() || useWinner(engine)) return nullptr;
    try {
        return std::make_unique<KernelTrial>(typeFor(engine.grid(), engine.laws()), *device_, engine.grid(),
                                             engine.laws());
    } catch (const MachineError&) {
        return nullptr;
    }
}

void EngineFactory::finishTrial(const KernelTrial& trial, Engine& engine) const {
    cache_.store(trialKey(engine), std::string(trial.winner()),
                 trial.steady() ? TuningCache::Keep::ForGood : TuningCache::Keep::ForThisRun);
    useWinner(engine);
}

void EngineFactory::tune(Engine& engine) const {
    const std::unique_ptr<KernelTrial> trial = startTrial(engine);
    if (trial == nullptr) return;
    while (!trial->advance(true)) continue;
    finishTrial(*trial, engine);
}

}  // namespace chromalife
