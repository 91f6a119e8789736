#include "engines/kernel_tuner.hpp"

#include <utility>

namespace chromalife {
namespace {

// A trial slows the frames for some seconds, once for each device.
constexpr double kLagWorthATrialSeconds = 3;
constexpr std::int64_t kCellsWorthATrial = 1'000'000;

}  // namespace

void KernelTuner::advance(const EngineFactory& engines, Engine& engine, double laggingSeconds) {
    if (laws_ != engine.laws()) {
        laws_ = engine.laws();
        trial_.reset();
        tried_ = engines.useWinner(engine);
    }
    if (trial_ != nullptr && trial_->advance(false)) engines.finishTrial(*std::exchange(trial_, nullptr), engine);

    laggingSeconds_ = laggingSeconds > 0 ? laggingSeconds_ + laggingSeconds : 0;
    if (tried_ || laggingSeconds_ < kLagWorthATrialSeconds || engine.grid().size.area() < kCellsWorthATrial) return;
    tried_ = true;
    trial_ = engines.startTrial(engine);
}

}  // namespace chromalife
