#pragma once

#include "ui/settings/settings.hpp"

namespace chromalife::ui {

/// The settings as this window has them. It keeps only what the user chose here, never what a flag or a scene set.
class SettingsStore {
public:
    explicit SettingsStore(std::filesystem::path file)
        : file_(std::move(file)), settings_(loadSettings(file_, warnings_)), stored_(settings_) {}

    const Settings& get() const { return settings_; }
    Collection& collection() { return settings_.collection; }

    /// Keeps what one of the user's commands changed. `pins` is whether it was a command to pin or unpin.
    void keep(const app::Preferences& before, const app::Preferences& after, bool pins);
    void keepWindowSize(Size size) { settings_.windowSize = size; }
    void keepOverlayShown(bool shown) { settings_.overlayShown = shown; }
    void keepHintsGiven() { settings_.hints = false; }
    void keepFolder(std::filesystem::path folder) { settings_.lastFolder = std::move(folder); }
    void keepPage(std::string page) { settings_.page = std::move(page); }
    void keepRecent(const std::filesystem::path& file);
    /// Without a target, the control is unbound.
    void keepBinding(const remote::MidiControl& control, const std::optional<std::string>& target);

    /// Writes what has changed since the last time.
    void save();
    std::vector<std::string> takeWarnings() { return std::exchange(warnings_, {}); }

private:
    std::filesystem::path file_;
    std::vector<std::string> warnings_;
    std::vector<std::string> lastWarnings_;
    Settings settings_;
    Settings stored_;  ///< As last read from the file, or written to it.
};

}  // namespace chromalife::ui
