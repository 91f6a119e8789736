// Which generation a frame shows. Nothing here needs OpenGL.
#pragma once

#include <cstdint>
#include <optional>

namespace chromalife::exporting {

inline constexpr double kShortestStep = 1e-6;
inline constexpr double kLongestStep = 1e9;

/// A time in a world's life.
struct Moment {
    std::uint64_t generation = 0;
    double phase = 1;  ///< How far that generation has eased in over the one before: above 0, and up to 1.

    friend bool operator==(const Moment&, const Moment&) = default;
};

/// Generations from one frame to the next, as a whole number if that is what `intervalMs` all but means.
double stepFor(double intervalMs, int fps);
bool isWhole(double step);
/// So many frames after generation 0.
Moment momentAfter(int frames, double step);

/// The fewest frames that hold a whole number of periods, with a step that is out by no more than the share `leeway`.
/// Nothing if there is no such number that a clip could have.
std::optional<int> framesOfTurn(std::uint64_t period, double step, double leeway);
/// The step nearest to `step` with which so many frames hold a whole number of periods, if it is within `leeway`.
std::optional<double> stepFitting(int frames, std::uint64_t period, double step, double leeway);

}  // namespace chromalife::exporting
