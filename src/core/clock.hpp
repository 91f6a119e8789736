#pragma once

#include <chrono>
#include <limits>

namespace chromalife {

inline constexpr double kNoTimeLimit = std::numeric_limits<double>::infinity();

/// Seconds on a clock that never jumps.
inline double secondsNow() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace chromalife
