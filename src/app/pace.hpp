#pragma once

#include <cstdint>

#include "core/engine.hpp"

namespace chromalife::app {

inline constexpr double kDefaultIntervalMs = 1000.0 / 30;

/// Seconds on a clock that never jumps.
double secondsNow();

/// The next rung of the ladder of speeds, from any interval. The fastest is 0: as fast as it goes.
double fasterInterval(double intervalMs);
double slowerInterval(double intervalMs);

/// Cuts a long run into slices that fit a given time, by the cost of the slices before.
class Slicer {
public:
    /// Steps and waits for at least one and at most `wanted` generations, and returns how many.
    std::uint64_t step(Engine& engine, std::uint64_t wanted, double seconds);

private:
    double secondsPerGeneration_ = 0;
    std::uint64_t longestTried_ = 0;
};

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

}  // namespace chromalife::app
