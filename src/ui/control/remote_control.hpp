#pragma once

#include "ui/host.hpp"
#include "ui/settings/settings_store.hpp"

namespace chromalife::ui {

class RemoteControl {
public:
    /// `wake` may be called from any thread, and ends the window's wait for input.
    RemoteControl(const RemoteOptions&, Host&, SettingsStore&, std::function<void()> /*wake*/) {}

    /// Carries out what has come. Call it at each turn of the window's loop. Returns whether there was anything.
    bool poll() { return false; }
    void apply(const RemoteRequest&) {}
    /// The user has worked the action or the parameter of this name.
    void noteUse(std::string_view) {}
};

}  // namespace chromalife::ui
