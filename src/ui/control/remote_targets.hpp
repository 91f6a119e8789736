// What a controller may reach. Whatever is not allowed here is refused, so a new action is out of reach until somebody
// has thought about it.
#pragma once

#include <vector>

#include "core/colour_mode.hpp"
#include "ui/actions/actions.hpp"
#include "world/parameters/parameters.hpp"

namespace chromalife::ui {

/// A parameter, a slider of a shader, or an action.
struct RemoteTarget {
    std::string name;  ///< A slider's is "MODE.SLIDER".
    std::string help;
    const Action* action = nullptr;
    Domain domain;       ///< Unless it is an action.
    bool heavy = false;  ///< An action that may make a new world or a step of undo.
};

/// The parameters, then the sliders of `mode` unless that is null, and then the actions.
std::vector<RemoteTarget> remoteTargets(const CustomMode* mode);
/// A slider also answers to its own name alone. Throws InputError, which tells the refused from the unknown.
const RemoteTarget& requireTarget(const std::vector<RemoteTarget>& targets, std::string_view name);

/// One thing that a controller has asked for.
struct RemoteOrder {
    std::string name;  ///< Of its target.
    /// Unset for a press, which fires an action, or takes a flag or a choice to its next value.
    std::optional<Value> value;
    bool heavy = false;

    friend bool operator==(const RemoteOrder&, const RemoteOrder&) = default;
};

/// Throws InputError for a value that is outside the domain, or that would load a shader.
RemoteOrder orderToSet(const RemoteTarget& target, const Value& value);
inline RemoteOrder orderToPress(const RemoteTarget& target) {
    return {target.name, std::nullopt, target.heavy};
}

}  // namespace chromalife::ui
