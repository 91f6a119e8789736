#include "world/time/pace.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace chromalife {
namespace {

/// Slowest first. From 15 a second up, the rungs fall evenly on the frames of a 60 Hz monitor.
constexpr auto kLadderMs =
    std::to_array<double>({4000, 2000, 1000, 500, 250, 125, 1000.0 / 15, kDefaultIntervalMs, 1000.0 / 60, 1000.0 / 120,
                           1000.0 / 240, 1000.0 / 480, 1000.0 / 1200, 1000.0 / 3000, kShortestIntervalMs, 0});
/// An interval this close to a rung is on it.
constexpr double kSameRung = 1.001;

}  // namespace

double fasterInterval(double intervalMs) {
    for (const double rung : kLadderMs) {
        if (rung * kSameRung < intervalMs) return rung;
    }
    return 0;
}

double slowerInterval(double intervalMs) {
    double slower = intervalMs;
    for (const double rung : kLadderMs) {
        if (rung > intervalMs * kSameRung) slower = rung;
    }
    return slower;
}

std::uint64_t Metronome::advance(double elapsedSeconds, double intervalMs) {
    const double total = std::min(phase_ + elapsedSeconds * 1000 / intervalMs, 1e15);
    // Where frames and generations keep step, rounding must not put a generation off to the frame after its own.
    const double whole = std::floor(total + 1e-9);
    phase_ = total - whole;
    return static_cast<std::uint64_t>(whole);
}

void RateMeter::add(double amount, double elapsedSeconds) {
    amount_ += amount;
    seconds_ += elapsedSeconds;
    // Slow events are averaged from one to the next, unless they have stopped.
    if (seconds_ >= 0.5 && (amount > 0 || rate_ * seconds_ > 2)) {
        rate_ = amount_ / seconds_;
        amount_ = seconds_ = 0;
    }
}

}  // namespace chromalife
