#include "gpu/trial.hpp"

#include <chrono>

#include "core/error.hpp"
#include "gpu/compute_engine.hpp"

namespace chromalife::gpu {
namespace {

constexpr std::chrono::duration<double> kSampleTime{0.03};
constexpr int kSamples = 3;
/// A fresh soup has ten times the births of the worlds that are run for long.
constexpr int kCoolingGenerations = 48;

/// Beyond these sizes the device is full, and a larger grid would only take longer to say the same.
Size trialSize(Size size, bool software, bool coloured) {
    const std::int64_t most = std::int64_t{1} << (software ? (coloured ? 20 : 24) : (coloured ? 25 : 30));
    while (size.area() > most) (size.width > size.height ? size.width : size.height) /= 2;
    return size;
}

double generationsPerSecond(ComputeEngine& engine) {
    using Clock = std::chrono::steady_clock;
    double best = 0;
    auto count = static_cast<std::uint64_t>(engine.stride());
    for (int samples = 0; samples < kSamples;) {
        const auto start = Clock::now();
        engine.step(count);
        engine.finish();
        const std::chrono::duration<double> took = Clock::now() - start;
        if (took < kSampleTime) {
            count *= 2;
        } else {
            best = std::max(best, static_cast<double>(count) / took.count());
            ++samples;
        }
    }
    return best;
}

/// 0 for a candidate that does not work.
double tryOut(const ComputeEngine& start, const Tuning& tuning) {
    try {
        const std::unique_ptr<Engine> plain = start.clone();
        const std::unique_ptr<Engine> copy = start.clone();
        auto& tried = dynamic_cast<ComputeEngine&>(*copy);
        tried.setTuning(tuning);
        tried.step(static_cast<std::uint64_t>(tried.stride()));
        while (plain->generation() < tried.generation()) plain->step(1);
        return tried.checksums() == plain->checksums() ? generationsPerSecond(tried) : 0;
    } catch (const MachineError&) {
        return 0;
    }
}

}  // namespace

Tuning fastestTuning(gl::Device& device, const Grid& grid, const Laws& laws) {
    const bool coloured = laws.colour.storesColour();
    const Size size = trialSize(grid.size, device.capabilities().software, coloured);
    Tuning fastest = untriedTuning(device.capabilities());
    std::unique_ptr<ComputeEngine> start;
    try {
        start = makeEngine(device, {grid.edges, size}, laws);
    } catch (const MachineError&) {
        return fastest;
    }
    start->sow({size});
    start->paint(start->grid().rect());
    start->step(kCoolingGenerations);

    double bestRate = 0;
    for (const Tuning& candidate : candidateTunings(device.capabilities(), coloured)) {
        const double rate = tryOut(*start, candidate);
        if (rate > bestRate) {
            bestRate = rate;
            fastest = candidate;
        }
    }
    return fastest;
}

}  // namespace chromalife::gpu
