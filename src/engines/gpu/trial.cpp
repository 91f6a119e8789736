#include "gpu/trial.hpp"

#include <algorithm>
#include <chrono>

#include "core/error.hpp"
#include "gpu/gpu_engine.hpp"

namespace chromalife::gpu {
namespace {

constexpr std::chrono::duration<double> kSampleTime{0.03};
constexpr int kRounds = 5;
/// A fresh soup has ten times the births of the worlds that are run for long.
constexpr int kCoolingGenerations = 48;

/// Beyond these sizes the device is full, and a larger grid would only take longer to say the same.
Size trialSize(Size size, bool software, bool coloured) {
    const std::int64_t most = std::int64_t{1} << (software ? (coloured ? 20 : 24) : (coloured ? 25 : 30));
    while (size.area() > most) (size.width > size.height ? size.width : size.height) /= 2;
    return size;
}

struct Entrant {
    std::unique_ptr<Engine> engine;
    Tuning tuning;
    std::uint64_t generations;  ///< For one sample.
    double bestRate = 0;
};

void takeSample(Entrant& entrant) {
    using Clock = std::chrono::steady_clock;
    for (;; entrant.generations *= 2) {
        const auto start = Clock::now();
        entrant.engine->step(entrant.generations);
        entrant.engine->finish();
        const std::chrono::duration<double> took = Clock::now() - start;
        if (took < kSampleTime) continue;
        entrant.bestRate = std::max(entrant.bestRate, static_cast<double>(entrant.generations) / took.count());
        return;
    }
}

/// Nothing for a candidate that does not work.
std::optional<Entrant> enter(const GpuEngine& start, const Tuning& tuning) {
    try {
        const std::unique_ptr<Engine> plain = start.clone();
        std::unique_ptr<Engine> tried = start.clone();
        dynamic_cast<GpuEngine&>(*tried).setTuning(tuning);
        const auto stride = static_cast<std::uint64_t>(tried->stride());
        tried->step(stride);
        while (plain->generation() < tried->generation()) plain->step(1);
        if (tried->checksums() != plain->checksums()) return std::nullopt;
        return Entrant{std::move(tried), tuning, stride};
    } catch (const MachineError&) {
        return std::nullopt;
    }
}

}  // namespace

Tuning fastestTuning(gl::Device& device, const Grid& grid, const Laws& laws) {
    const bool coloured = laws.colour.storesColour();
    const Size size = trialSize(grid.size, device.capabilities().software, coloured);
    const Tuning untried = untriedTuning(device.capabilities());
    std::unique_ptr<GpuEngine> start;
    try {
        start = makeEngine(device, grid.resized(size), laws);
    } catch (const MachineError&) {
        return untried;
    }
    start->sow({size});
    start->paint(start->grid().rect());
    start->step(kCoolingGenerations);

    std::vector<Entrant> entrants;
    for (const Tuning& candidate : start->candidates()) {
        if (auto entrant = enter(*start, candidate)) entrants.push_back(std::move(*entrant));
    }
    if (entrants.empty()) return untried;
    // Turn by turn, so that a passing load slows all alike.
    for (int round = 0; round < kRounds; ++round) {
        for (Entrant& entrant : entrants) takeSample(entrant);
    }
    return std::ranges::max_element(entrants, {}, &Entrant::bestRate)->tuning;
}

}  // namespace chromalife::gpu
