#include "world/time/pace.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <vector>

namespace chromalife {
namespace {

/// Slowest first. From 15 a second up, the rungs fall evenly on the frames of a 60 Hz monitor.
constexpr auto kLadderMs =
    std::to_array<double>({4000, 2000, 1000, 500, 250, 125, 1000.0 / 15, kDefaultIntervalMs, 1000.0 / 60, 1000.0 / 120,
                           1000.0 / 240, 1000.0 / 480, 1000.0 / 1200, 1000.0 / 3000, kShortestIntervalMs, 0});
/// An interval this close to a rung is on it.
constexpr double kSameRung = 1.001;

}  // namespace

std::span<const double> rungsOf(Ladder ladder) {
    static const std::vector<double> leaping = [] {
        std::vector<double> rungs(kLadderMs.begin(), kLadderMs.end() - 1);
        for (int power = 14; power <= 48; ++power) rungs.push_back(std::ldexp(1000.0, -power));
        rungs.push_back(0);
        return rungs;
    }();
    return ladder == Ladder::Leaping ? std::span(leaping) : std::span<const double>(kLadderMs);
}

bool beyondPlainLadder(double intervalMs) {
    return intervalMs > 0 && intervalMs * kSameRung < kShortestIntervalMs;
}

double fasterInterval(double intervalMs, Ladder ladder) {
    for (const double rung : rungsOf(ladder)) {
        if (rung * kSameRung < intervalMs) return rung;
    }
    return 0;
}

double slowerInterval(double intervalMs, Ladder ladder) {
    double slower = intervalMs;
    for (const double rung : rungsOf(ladder)) {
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

std::uint64_t LeapPacer::next(std::uint64_t due, std::uint64_t mostOwed) {
    owed_ = std::min(owed_ + due, mostOwed);
    if (leap_ == 0 || leap_ > owed_) leap_ = std::bit_floor(owed_);
    return leap_;
}

void LeapPacer::took(std::uint64_t generations) {
    leap_ -= generations;
    owed_ -= generations;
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
