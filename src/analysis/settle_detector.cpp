#include "analysis/settle_detector.hpp"

#include <array>

namespace chromalife {
namespace {

/// The first covers periods 1 to 6, 8, 15 and 30. The second, which is tried if that fails, adds 7, 14 and 28.
constexpr std::array<std::uint64_t, 2> kIntervals{120, 840};
constexpr std::uint64_t kReturnsNeeded = 2;

}  // namespace

void SettleDetector::watch(const Engine& engine) {
    ahead_ = engine.clone();
    ahead_->setLaws({.rule = engine.laws().rule});
    start_ = ahead_->generation();
    first_ = ahead_->requestCensus();
    latest_.reset();
    budget_ = {};
    interval_ = returns_ = 0;
}

StepBudget::Slice SettleDetector::stepOn(double seconds) {
    const std::uint64_t next = start_ + (returns_ + 1) * kIntervals[interval_];
    const StepBudget::Slice slice = budget_.step(*ahead_, next - ahead_->generation(), seconds, StepBudget::Waits::No);
    if (ahead_->generation() == next) latest_ = ahead_->requestCensus();
    return slice;
}

bool SettleDetector::work(double seconds) {
    const double end = secondsNow() + seconds;
    double left = seconds;  // Of the engine's time.
    do {
        if (!latest_) {
            const StepBudget::Slice slice = stepOn(left);
            left -= slice.seconds;
            if (slice.mayGoOn && left > 0) continue;
            break;
        }
        if (!latest_->ready()) break;
        const bool returned = latest_->get().population == first_->get().population;
        latest_.reset();
        returns_ = returned ? returns_ + 1 : 0;
        if (returns_ == kReturnsNeeded || (!returned && ++interval_ == kIntervals.size())) {
            stop();
            return returned;
        }
    } while (secondsNow() < end);
    return false;
}

}  // namespace chromalife
