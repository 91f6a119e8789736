#include "export/clip_pace.hpp"

#include <cmath>
#include <numeric>

#include "export/film.hpp"

namespace chromalife::exporting {
namespace {

/// A scene rounds its interval, and a thirtieth of a second has no exact one.
double snapped(double step) {
    return std::abs(step - std::round(step)) < 1e-6 * step ? std::round(step) : step;
}

}  // namespace

double stepFor(double intervalMs, int fps) {
    return snapped(std::min(1000 / (intervalMs * fps), kLongestStep));
}

bool isWhole(double step) {
    return step == std::floor(step);
}

Moment momentAfter(int frames, double step) {
    // Apart, since a double cannot count all the generations of the longest clip.
    const double part = (step - std::floor(step)) * frames;
    const double begun = std::ceil(part - 1e-7);
    return {static_cast<std::uint64_t>(step) * static_cast<std::uint64_t>(frames) + static_cast<std::uint64_t>(begun),
            begun - part < 1e-7 ? 1 : 1 - (begun - part)};
}

std::optional<int> framesOfTurn(std::uint64_t period, double step, double leeway) {
    if (isWhole(step)) return static_cast<int>(period / std::gcd(period, static_cast<std::uint64_t>(step)));
    constexpr int kMostTurns = 1000;
    for (int turns = 1; turns <= kMostTurns; ++turns) {
        const double frames = std::round(turns * static_cast<double>(period) / step);
        if (frames > kMostFrames) break;
        if (frames >= 2 && stepFitting(static_cast<int>(frames), period, step, leeway)) return static_cast<int>(frames);
    }
    return std::nullopt;
}

std::optional<double> stepFitting(int frames, std::uint64_t period, double step, double leeway) {
    const auto length = static_cast<double>(period);
    const double fitting = snapped(std::max(std::round(frames * step / length), 1.0) * length / frames);
    return std::abs(fitting / step - 1) <= leeway ? std::optional(fitting) : std::nullopt;
}

}  // namespace chromalife::exporting
