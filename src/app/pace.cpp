#include "app/pace.hpp"

#include <array>
#include <chrono>
#include <cmath>

namespace chromalife::app {
namespace {

/// Slowest first. From 15 a second up, the rungs fall evenly on the frames of a 60 Hz monitor.
constexpr auto kLadderMs =
    std::to_array<double>({4000, 2000, 1000, 500, 250, 125, 1000.0 / 15, kDefaultIntervalMs, 1000.0 / 60, 1000.0 / 120,
                           1000.0 / 240, 1000.0 / 480, 1000.0 / 1200, 1000.0 / 3000, 1000.0 / 12000, 0});
/// An interval this close to a rung is on it.
constexpr double kSameRung = 1.001;

}  // namespace

double secondsNow() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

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

std::uint64_t Slicer::step(Engine& engine, std::uint64_t wanted, double seconds) {
    // A slice may be only a few times longer than any before: a short one says little about the cost of a long one.
    const double affordable = secondsPerGeneration_ > 0 ? seconds / secondsPerGeneration_ : 1;
    const double trusted = 4.0 * static_cast<double>(longestTried_) + 1;
    auto count = static_cast<std::uint64_t>(std::clamp(std::min(affordable, trusted), 1.0, 1e18));
    // A whole stride costs little more than a single generation, so even a tight budget gets one.
    const auto stride = static_cast<std::uint64_t>(engine.stride());
    count = std::min(std::max(count / stride, std::uint64_t{1}) * stride, wanted);
    if (count > stride) count -= count % stride;

    const double start = secondsNow();
    engine.step(count);
    engine.finish();
    secondsPerGeneration_ = std::max(secondsNow() - start, 1e-6) / static_cast<double>(count);
    longestTried_ = std::max(count, longestTried_ / 2);
    return count;
}

std::uint64_t Metronome::advance(double elapsedSeconds, double intervalMs) {
    const double total = std::min(phase_ + elapsedSeconds * 1000 / intervalMs, 1e15);
    const double whole = std::floor(total);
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

}  // namespace chromalife::app
