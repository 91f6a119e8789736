// What carries over from one run to the next. docs/window.md describes the file.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "app/launch.hpp"
#include "ui/settings/midi_bindings.hpp"
#include "ui/settings/recent_files.hpp"

namespace chromalife::ui {

struct Settings {
    app::Preferences preferences;
    Size windowSize{1280, 720};
    bool overlayShown = true;
    bool hints = true;  ///< Whether the next start points out the first keys.
    std::filesystem::path lastFolder;
    std::string page;  ///< Where the web page is hosted, for links to lead there; or empty.
    Collection collection;
    MidiBindings midiBindings;
    RecentFiles recentFiles;

    friend bool operator==(const Settings&, const Settings&) = default;
};

// Neither of these throws for anything that the file or its folder may be; they add to `warnings` instead. A file that
// is damaged is renamed, and one that is unreadable or of a newer version is left as it is.
/// A key with a bad value is skipped, even if that is not TOML.
Settings loadSettings(const std::filesystem::path& file, std::vector<std::string>& warnings);
/// Writes only the keys in which `settings` differs from `before`, since another window or an editor may have changed
/// the others meanwhile. Returns whether it could.
bool saveSettings(const std::filesystem::path& file, const Settings& settings, const Settings& before,
                  std::vector<std::string>& warnings);

}  // namespace chromalife::ui
