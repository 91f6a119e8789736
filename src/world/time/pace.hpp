#pragma once

#include <cstdint>
#include <span>

#include "core/clock.hpp"

namespace chromalife {

inline constexpr double kDefaultIntervalMs = 1000.0 / 30;
/// The fastest rung of the plain ladder that has a speed of its own.
inline constexpr double kShortestIntervalMs = 1000.0 / 12000;

/// For an engine that leaps, the ladder of speeds goes on by powers of two, to 2^48 generations a second.
enum class Ladder { Plain, Leaping };

/// Intervals, slowest first. The last is 0: as fast as it goes.
std::span<const double> rungsOf(Ladder ladder);
/// The next rung, from any interval.
double fasterInterval(double intervalMs, Ladder ladder = Ladder::Plain);
double slowerInterval(double intervalMs, Ladder ladder = Ladder::Plain);
/// Whether a speed is above all on the plain ladder but flat out.
bool beyondPlainLadder(double intervalMs);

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

/// Turns the generations that fall due into powers of two, which an engine that leaps takes in one go. The rest is
/// carried over, so the speed is kept.
class LeapPacer {
public:
    /// Returns what is left of the leap under way, or else a new one, which may be 0. No more than `mostOwed` pile up.
    std::uint64_t next(std::uint64_t due, std::uint64_t mostOwed);
    void took(std::uint64_t generations);

private:
    std::uint64_t owed_ = 0;
    std::uint64_t leap_ = 0;  ///< It is part of what is owed.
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
