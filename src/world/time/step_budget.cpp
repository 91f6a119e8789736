#include "world/time/step_budget.hpp"

#include <algorithm>
#include <limits>

namespace chromalife {
namespace {

/// A slice may be only so many times longer than any before: a short one says little about the cost of a long one.
constexpr double kMostGrowth = 4;
/// One measurement makes a generation no more than so many times cheaper. A timer that is out by a hundred now and then
/// would otherwise queue seconds of work.
constexpr double kMostCheapening = 8;

}  // namespace

void StepBudget::collect(std::size_t mostLeft) {
    while (!underWay_.empty() && (underWay_.size() > mostLeft || underWay_.front().seconds.ready())) {
        const Measurement& oldest = underWay_.front();
        const double each = std::max(oldest.seconds.get(), 1e-6) / static_cast<double>(oldest.generations);
        secondsPerGeneration_ = std::max(each, secondsPerGeneration_ / kMostCheapening);
        longestMeasured_ = std::max(oldest.generations, longestMeasured_ / 2);
        underWay_.pop_front();
    }
}

StepBudget::Slice StepBudget::step(Engine& engine, std::uint64_t wanted, double seconds, Waits waits) {
    if (engine.leaps()) {
        // Its cost follows no count, so it is given all that is wanted, and keeps to the time by itself.
        const double start = secondsNow();
        const std::uint64_t done = engine.step(wanted, seconds);
        return {done, secondsNow() - start, true};
    }
    constexpr std::size_t kAny = std::numeric_limits<std::size_t>::max();
    collect(waits == Waits::No ? kAny : secondsPerGeneration_ > 0 ? 1 : 0);
    if (waits == Waits::No && !engine.readyToStep(1)) return {};

    const double affordable = secondsPerGeneration_ > 0 ? seconds / secondsPerGeneration_ : 1;
    const double trusted = kMostGrowth * static_cast<double>(longestMeasured_) + 1;
    const auto allowed = static_cast<std::uint64_t>(std::clamp(std::min(affordable, trusted), 1.0, 1e18));
    // A whole stride costs little more than a single generation, so even a tight budget gets one.
    const auto stride = static_cast<std::uint64_t>(engine.stride());
    const std::uint64_t count = std::min(std::max(allowed / stride, std::uint64_t{1}) * stride, wanted);

    const bool foreseen = secondsPerGeneration_ > 0 && std::min(affordable, static_cast<double>(wanted)) <= trusted;

    std::uint64_t done = 0;
    const Pending<double> cost = engine.timed([&] { done = engine.step(count, seconds); });
    underWay_.push_back({done, cost});
    const bool measured = cost.ready();
    collect(kAny);
    return {done, measured ? cost.get() : secondsPerGeneration_ * static_cast<double>(done),
            waits == Waits::Yes || (done == count && (measured || foreseen))};
}

}  // namespace chromalife
