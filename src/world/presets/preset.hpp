// A whole composition without its cells. docs/presets.md describes the file.
#pragma once

#include <filesystem>

#include "world/parameters/parameters.hpp"
#include "world/world.hpp"

namespace chromalife {

struct Preset {
    std::string name;  ///< As typed after --preset: its file's, without the ending.
    std::string title;
    std::string description;
    std::optional<std::string> rule;  ///< Any spelling that can be run, without a grid. Unset for Life.
    /// Each is in its parameter's domain. Looks and palettes are built-in ones; the mode may be the user's own.
    Values values;
    Values sliders;              ///< Of such a mode.
    std::filesystem::path file;  ///< Empty for one that is built in.
    std::string_view picture;    ///< A JPEG, for one that is built in.

    /// Unset if it names none, or a built-in one.
    std::optional<std::string> customMode() const;
    friend bool operator==(const Preset&, const Preset&) = default;
};

/// The others are how a person likes to watch anything, and no preset may change them.
bool isOfPreset(const Parameter& row);

/// The value as it is in the parameter's domain. Throws InputError unless it means the same on every machine, as a look
/// or a palette of the user's own does not. Any name passes for a mode.
Value portableValue(const Parameter& row, const Value& given);
/// Both sets of values, of which `over` counts first. Changes to a look or a palette mean nothing with another, and a
/// soup's values nothing for a world that `hasCells` of its own.
Values overlaid(Values under, const Values& over, bool hasCells);

/// Throws InputError, which names the line and the key.
Preset parsePreset(std::string name, std::string_view bytes);
/// The same, and the error names the file.
Preset readPreset(const std::filesystem::path& file);
std::string writePreset(const Preset& preset);

/// Of a world as it is being watched. A look or a palette of the user's own is carried by value.
Preset presetOf(std::string_view title, const World& world, Setup setup);

}  // namespace chromalife
