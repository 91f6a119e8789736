// The one table of actions: what a person can ask for that has no value. Keys, buttons' tooltips, the help sheet and
// `list actions` all go by it.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

#include "ui/tools/in_hand.hpp"

namespace chromalife::ui {

struct ActionContext;

struct Action {
    /// As a `line`, for keys that the help sheet sums up in words of its own.
    static constexpr std::string_view kUnlisted = "-";

    std::string_view name;  ///< Released: never change one.
    /// Such as "Ctrl+Shift+Z" or "?". Where two actions have one key, the one that `needs` more gets it.
    std::array<std::string_view, 2> keys;
    std::string_view heading;  ///< On the help sheet. Empty for that of the row above.
    std::string_view line;     ///< On the help sheet. Empty to add its key to the line above.
    std::string_view help;
    void (*effect)(ActionContext& with);  ///< Null for one that needs no window: see app/actions.hpp.
    std::string_view turns;               ///< The parameter or other control, if any, whose tooltip shows its key.
    bool repeats = false;                 ///< While its key is held.
    bool redraws = true;                  ///< False if it changes nothing on the screen.
    InHand needs = InHand::Nothing;       ///< With less in hand, its keys have their usual meaning.

    /// May throw Error.
    void run(ActionContext& with) const;
};

std::span<const Action> actions();
/// For a name that the program itself gives.
const Action* action(std::string_view name);

}  // namespace chromalife::ui
