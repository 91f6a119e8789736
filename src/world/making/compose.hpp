// How a world comes about: a flag comes first, then what a file or link holds, then a default.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/scene.hpp"
#include "engines/engine_types.hpp"
#include "world/making/given_rule.hpp"
#include "world/making/source.hpp"
#include "world/parameters/value.hpp"

namespace chromalife {

/// Colour settings that the user has chosen. A new world in the window rolls the rest.
struct ColourChoices {
    std::optional<ColourMode> mode;
    Values values;  ///< Of the other parameters that colour cells.

    ColourSettings appliedTo(const ColourSettings& settings) const;
    friend bool operator==(const ColourChoices&, const ColourChoices&) = default;
};

struct WorldOptions {
    std::optional<GivenRule> rule;
    std::optional<Size> size;
    std::optional<Edges> edges;
    Point shift;
    std::optional<std::uint64_t> seed;
    std::optional<double> density;
    std::optional<SoupShape> soup;
    ColourChoices colour;

    bool hasGridSuffix() const { return rule && rule->parts().grid; }
    /// Conway's, if none is given.
    Rule findRule(const formats::RuleContext& context = {}) const { return rule ? rule->find(context) : Rule{}; }
    friend bool operator==(const WorldOptions&, const WorldOptions&) = default;
};

/// What holds where neither an option nor a scene says otherwise.
struct WorldDefaults {
    std::uint64_t seed = 1;
    Size soupSize{1024, 1024};
    ColourSettings colour;
    /// The one that the user has chosen, if any. The mode here gives way to it, and a tree is expanded for it.
    const EngineType* engine = nullptr;
    /// Whether the mode here gives way to States under a table, and whether it does under marks too.
    bool statesForTables = true;
    bool statesForMarks = true;
};

/// The defaults of the commands that have no window.
WorldDefaults headlessDefaults(const WorldOptions& options, Mode mode);

struct Composition {
    Scene scene;
    std::vector<std::string> warnings;
    /// For the command line alone: the flags that would have kept the cells that fell outside the grid.
    std::string advice;
    bool modeGaveWay = false;  ///< The default mode stores colour, and the pattern is too large for one that does.
    Values scripted;  ///< The view and the speed that a pattern's viewer script asks for. Flags come before them.
};

/// Without a source the world is a soup. Throws InputError for a bad rule, size, density or shift.
Composition composeScene(std::optional<Source> source, const WorldOptions& options, const WorldDefaults& defaults);

/// In Density, if the mode is one that stores colour.
ColourSettings withoutStoredColour(ColourSettings settings);

/// Whether switching between these modes repaints the live cells.
bool repaintsOnSwitch(const ColourMode& from, const ColourMode& to);

}  // namespace chromalife
