#pragma once

#include <cstdint>
#include <optional>

#include "core/colour_mode.hpp"

namespace chromalife {

struct Range {
    int least;
    int most;

    constexpr bool contains(int value) const { return value >= least && value <= most; }
};

/// The numbers behind the modes. A world rolls them from its seed; each has a slider.
struct ModeNumbers {
    static constexpr Range kHue{0, 359};
    static constexpr Range kRepeats{1, 15};
    static constexpr Range kDensitySpan{90, 120};
    static constexpr Range kDensityRadius{2, 5};
    static constexpr Range kDensityFull{5, 100};
    static constexpr Range kSweep{100, 2000};
    static constexpr Range kAgeSpan{30, 330};
    static constexpr Range kAgeSteps{2, 1000};

    int hue = 0;            ///< Degrees: Monochrome's colour, and where every gradient, span and sweep starts.
    int repeats = 1;        ///< How often the spectrum's gradient runs across the world.
    bool mirrored = false;  ///< Every other repeat runs backwards.
    bool vertical = false;  ///< Hue runs down and tone across, not the reverse.
    int densitySpan = 100;  ///< Degrees of hue between an empty square and a crowded one.
    int densityRadius = 3;  ///< Cells from the middle of the square to its side.
    int densityFull = 40;   ///< Per cent of the square that counts as crowded.
    int sweep = 600;        ///< Generations to a turn of hue.
    int ageSpan = 200;      ///< Degrees of hue from a newborn to the oldest.
    int ageSteps = 40;      ///< Generations that this takes.

    friend bool operator==(const ModeNumbers&, const ModeNumbers&) = default;
};

struct ColourSettings {
    ColourMode mode = Mode::Monochrome;
    bool persistence = true;
    double mutation = 0;  ///< A probability.
    bool spectrum = true;
    ModeNumbers numbers;
    std::uint32_t repaints = 0;  ///< Enters the hash, so that each repaint differs.

    // What is in effect: an option that the mode lacks does nothing.
    bool storesColour() const { return infoOf(mode).storesColour; }
    bool persists() const { return persistence && infoOf(mode).hasPersistence; }
    double mutationRate() const { return infoOf(mode).hasMutation ? mutation : 0; }
    bool usesSpectrum() const { return spectrum && infoOf(mode).hasSpectrum; }

    friend bool operator==(const ColourSettings&, const ColourSettings&) = default;
};

/// Throws InputError, naming the setting, if one is out of range.
void checkColourSettings(const ColourSettings& settings);

ModeNumbers rollNumbers(std::uint64_t seed);

/// The mode, options and numbers of a new world in the window. `mode` overrides the rolled one, which matters because
/// the odds of spectrum depend on it.
ColourSettings rollColourSettings(std::uint64_t seed, const std::optional<ColourMode>& mode = std::nullopt);

}  // namespace chromalife
