#pragma once

#include <cstdint>

#include "core/clock.hpp"

namespace chromalife {

inline constexpr double kDefaultIntervalMs = 1000.0 / 30;
/// The fastest rung that has a speed of its own.
inline constexpr double kShortestIntervalMs = 1000.0 / 12000;

/// The next rung of the ladder of speeds, from any interval. The fastest is 0: as fast as it goes.
double fasterInterval(double intervalMs);
double slowerInterval(double intervalMs);

/// Counts the generations that fall due, so that speed follows the clock and not the monitor.
class Metronome {
public:
    /// Returns the whole generations now due. The interval is positive.
    std::uint64_t advance(double elapsedSeconds, double intervalMs);
    /// How far the present generation has come, from 0 to 1.
    double phase() const { return phase_; }

private:
    double phase_ = 0;
};

/// A rate, averaged over about half a second.
class RateMeter {
public:
    void add(double amount, double elapsedSeconds);
    double rate() const { return rate_; }

private:
    double amount_ = 0;
    double seconds_ = 0;
    double rate_ = 0;
};

}  // namespace chromalife
