// The actions that need no window, and that a sound may therefore fire, in a recording too. Their keys and their help
// are in the window's table, under the same names.
#pragma once

#include <functional>
#include <span>

#include "app/commands.hpp"

namespace chromalife::app {

class Session;

/// What such an action works with.
struct Commander {
    const Session& session;
    std::function<void(const Command&)> send;
    std::function<void(std::string)> tell;
};

struct SessionAction {
    std::string_view name;
    void (*run)(const Commander& with);
};

std::span<const SessionAction> sessionActions();
/// Null if there is none.
const SessionAction* findSessionAction(std::string_view name);

}  // namespace chromalife::app
