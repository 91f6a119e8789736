// The one table of parameters: what a person might turn while the world runs. Flags, completion, controls, tooltips,
// the settings file and the changes that a scene carries all go by it.
#pragma once

#include <initializer_list>

#include "world/parameters/collection.hpp"
#include "world/parameters/setup.hpp"
#include "world/parameters/value.hpp"

namespace chromalife {

struct Parameter {
    /// Decides what it is kept with, and which commands take it: each takes the groups up to some last one.
    enum class Group { Soup, Colour, Numbers, Palette, Look, Picture, Window };
    /// Reads and writes its member of a Setup. `set` is given only values of the domain.
    struct Field {
        Value (*get)(const Setup& setup);
        void (*set)(Setup& setup, const Value& value, const Collection& collection);
    };

    std::string_view name;  ///< As typed after -- or --set. Released: never change one.
    const char* label;      ///< Of its control.
    Group group;
    Field field;
    Domain domain;
    std::string_view setting;  ///< "table.key" in the settings file; empty if it is not kept there.
    std::string_view help;
    const char* unit = "";  ///< Follows a whole number in its control.

    /// These are part of a world's laws. The others leave its cells and colours alone.
    bool coloursCells() const { return group == Group::Colour || group == Group::Numbers; }
    Value get(const Setup& setup) const { return field.get(setup); }
    /// Throws InputError for a value that is not in the domain, or a name that is not in the collection.
    void set(Setup& setup, const Value& value, const Collection& collection = {}) const;
};

/// In the order in which they are applied: a look or a palette comes before the changes to it.
std::span<const Parameter> parameters();
/// Null if there is none.
const Parameter* findParameter(std::string_view name);
/// For a name that the program itself gives.
const Parameter& parameter(std::string_view name);

/// Sets each parameter that has a value there. Throws as Parameter::set() does.
void applyValues(Setup& setup, const Values& values, const Collection& collection = {});
/// The fewest values in these groups that lead from the defaults to `setup`.
Values valuesOf(const Setup& setup, std::initializer_list<Parameter::Group> groups, const Collection& collection = {});
/// Adds what choosing a look brings with it, its grid lines and any cell size, unless those have values already.
Values withLookDefaults(Values values, const Collection& collection = {});

}  // namespace chromalife
