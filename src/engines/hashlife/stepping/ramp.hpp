#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

namespace chromalife::hashlife {

/// Chooses the lengths of leaps. A leap brings no news until it ends, and nothing tells beforehand whether it will take
/// a microsecond or a year. So they go 1, 1, 2, 4 and on, for as long as they are quick beside the time spent so far.
class Ramp {
public:
    /// The exponent of the next leap, when so many generations remain. That is at least one.
    int next(std::uint64_t remaining) const {
        return std::min(longest_, static_cast<int>(std::bit_width(remaining)) - 1);
    }
    /// How many more seconds the present leap may take before it is better given up.
    double patience() const { return kOverdue * quickSeconds() - leapSeconds_; }

    /// Time has gone on the present leap.
    void spend(double seconds) {
        leapSeconds_ += seconds;
        totalSeconds_ += seconds;
    }
    void landed(int exponent) {
        covered_ += std::uint64_t{1} << exponent;
        if (exponent == 0) stepSeconds_ = std::max(stepSeconds_, leapSeconds_);
        if (exponent == longest_) {
            if (leapSeconds_ > kSlow * quickSeconds()) {
                retreatTo(exponent - 1);
            } else if (leapSeconds_ < quickSeconds() && covered_ >> exponent >= 2) {
                ++longest_;
            }
        }
        leapSeconds_ = 0;
    }
    /// A goal is reached. Whoever waits for the next has not waited yet.
    void arrived() { totalSeconds_ = 0; }
    /// The present leap is given up.
    void retreatTo(int exponent) {
        longest_ = std::max(exponent, 0);
        covered_ = 0;
        leapSeconds_ = 0;
    }

private:
    /// In units of quickSeconds().
    static constexpr double kSlow = 2.5;
    static constexpr double kOverdue = 4;

    static constexpr double kAlwaysQuickSeconds = 0.3;
    static constexpr double kQuickShareOfTotal = 1.0 / 32;

    /// After a leap shorter than this, the next may be twice as long. In a huge pattern even one generation is slow,
    /// and holding back would bring news no sooner.
    double quickSeconds() const {
        return std::max({kAlwaysQuickSeconds, kQuickShareOfTotal * totalSeconds_, 1.5 * stepSeconds_});
    }

    int longest_ = 0;
    std::uint64_t covered_ = 0;  ///< Generations since the last retreat. No leap is longer.
    double leapSeconds_ = 0;
    double totalSeconds_ = 0;  ///< Since a goal was last reached.
    double stepSeconds_ = 0;   ///< The most that a single generation has taken.
};

}  // namespace chromalife::hashlife
