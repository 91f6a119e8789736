// What a sound does to a world and its picture.
#pragma once

#include <array>
#include <set>

#include "core/sound_signals.hpp"
#include "world/parameters/parameters.hpp"

namespace chromalife {

struct SignalInfo {
    std::string_view name;  ///< As in a show's file.
    double SoundSignals::*value;
};
inline constexpr auto kSignals = std::to_array<SignalInfo>({{"level", &SoundSignals::level},
                                                            {"bass", &SoundSignals::bass},
                                                            {"middle", &SoundSignals::middle},
                                                            {"treble", &SoundSignals::treble},
                                                            {"beat", &SoundSignals::beat}});

/// Ties a signal to a number, which it adds to, or to an action, which it fires.
struct Drive {
    std::string signal = "beat";
    /// The name of a parameter or, as MODE.SLIDER, of a slider. Empty if it fires an action.
    std::string parameter;
    std::string action;
    /// What the signal adds at its height, in the number's own unit. For sparks, how many there are, from 0 to 1.
    double amount = 0;

    double signalIn(const SoundSignals& sound) const;
    /// The number, as it is driven.
    double appliedTo(double base, const Domain& domain, const SoundSignals& sound) const;

    friend bool operator==(const Drive&, const Drive&) = default;
};

/// Whether it is one number of a world that is under way.
bool canBeDriven(const Parameter& row);
/// An amount that is plain to see. Twice as much is about all that is of use.
double usualAmount(const Drive& drive);
/// For a sound that is given no drives: the bass lifts the glow, and the beat sows sparks.
const std::vector<Drive>& usualDrives();

/// Tells which drives fire their actions in each frame: one of the beat at each beat, and any other as its signal
/// rises.
class DriveTriggers {
public:
    std::vector<Drive> fired(std::span<const Drive> drives, const SoundSignals& sound);

private:
    std::set<std::size_t> raised_;  ///< The indices of those whose signal has stayed up since they fired.
};

// These two apply the drives that are of their numbers.
ColourSettings driven(const ColourSettings& colour, std::span<const Drive> drives, const SoundSignals& sound);
render::Picture driven(const render::Picture& picture, std::span<const Drive> drives, const SoundSignals& sound);

}  // namespace chromalife
