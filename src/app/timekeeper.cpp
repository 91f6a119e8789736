#include "app/timekeeper.hpp"

#include <fmt/core.h>

#include <limits>

#include "core/error.hpp"

namespace chromalife::app {
namespace {

/// After a stall, such as a drag of the window, the world goes on from where it was and does not leap.
constexpr double kLongestTickSeconds = 1.25;
constexpr double kLongestEaseSeconds = 0.35;
/// At shorter intervals a generation lasts too few frames to be eased.
constexpr double kShortestEasedMs = 45;
constexpr double kCensusPeriodSeconds = 0.1;
constexpr double kLagWorthATrialSeconds = 5;
constexpr std::int64_t kCellsWorthATrial = 1'000'000;
constexpr std::uint64_t kUnlimited = std::numeric_limits<std::uint64_t>::max();

/// The time that a frame may spend stepping: what drawing leaves of it. Where drawing leaves little, as in software,
/// the frame is stretched instead; flat out, far enough to give the world four fifths of the machine.
double steppingBudget(const Tick& tick, bool flatOut) {
    const double stretched = flatOut ? std::min(5 * tick.drawSeconds, 0.15) : std::min(tick.drawSeconds, 0.05);
    return std::max({tick.framePeriod * 0.95 - tick.drawSeconds, stretched, 0.001});
}

}  // namespace

void Timekeeper::setPaused(bool paused) {
    paused_ = paused;
    heldSeconds_ = 0;
    rate_ = {};
}

void Timekeeper::setInterval(double milliseconds) {
    const bool inRange = milliseconds >= 0 && milliseconds <= kLongestIntervalMs;
    if (!inRange) throw InputError(fmt::format("the interval must be from 0 to {} ms", kLongestIntervalMs));
    intervalMs_ = milliseconds;
}

std::uint64_t Timekeeper::stepWithin(Engine& engine, std::uint64_t wanted, double seconds) {
    wanted = std::min(wanted, kUnlimited - engine.generation());
    if (wanted == 0) return 0;
    censusStale_ = true;
    sinceStepSeconds_ = 0;
    const double start = secondsNow();
    std::uint64_t done = 0;
    // What is left of the time after one slice is used only while that is worth a wait for the GPU.
    for (double left = seconds; done < wanted && left > seconds / 4; left = seconds - (secondsNow() - start)) {
        done += slicer_.step(engine, wanted - done, left);
    }
    return done;
}

void Timekeeper::stepDue(const Engines& engines, Engine& engine, const Tick& tick) {
    const bool flatOut = intervalMs_ <= 0;
    // Generations for which there was no time are let go: catching up later would only lurch.
    const std::uint64_t due =
        flatOut ? kUnlimited : metronome_.advance(std::min(tick.elapsedSeconds, kLongestTickSeconds), intervalMs_);
    const std::uint64_t done = stepWithin(engine, due, steppingBudget(tick, flatOut));
    rate_.add(static_cast<double>(done), tick.elapsedSeconds);

    // A trial of the kernels holds the window up for a moment, once for each device: worth it if speed is short.
    laggingSeconds_ = done < due ? laggingSeconds_ + tick.elapsedSeconds : 0;
    if (laggingSeconds_ > kLagWorthATrialSeconds && engine.grid().size.area() >= kCellsWorthATrial) {
        engines.tune(engine);
        laggingSeconds_ = 0;
    }
}

void Timekeeper::advance(const Engines& engines, const World& world, const Tick& tick) {
    sinceStepSeconds_ += tick.elapsedSeconds;
    sinceCensusSeconds_ += tick.elapsedSeconds;
    heldSeconds_ = std::max(heldSeconds_ - tick.elapsedSeconds, 0.0);
    const double start = secondsNow();
    if (world.generationsToReplay() > 0) {
        stepWithin(world.engine(), world.generationsToReplay(), steppingBudget(tick, true));
    } else if (!paused_ && heldSeconds_ == 0) {
        stepDue(engines, world.engine(), tick);
    }
    stepSeconds_ += (secondsNow() - start - stepSeconds_) * 0.1;
}

void Timekeeper::refreshCensus(Engine& engine, bool urgent) {
    if (!censusStale_) return;
    if (paused_) {
        census_ = engine.census();
        censusStale_ = false;
    } else if (urgent || sinceCensusSeconds_ >= kCensusPeriodSeconds) {
        if (const std::optional<Census> recent = engine.recentCensus()) {
            census_ = *recent;
            sinceCensusSeconds_ = 0;
        }
    }
}

float Timekeeper::phase() const {
    if (!paused_ && intervalMs_ < kShortestEasedMs) return 1;
    const double easeSeconds = paused_ ? kLongestEaseSeconds / 2 : std::min(intervalMs_ / 1000, kLongestEaseSeconds);
    return static_cast<float>(std::min(sinceStepSeconds_ / easeSeconds, 1.0));
}

}  // namespace chromalife::app
