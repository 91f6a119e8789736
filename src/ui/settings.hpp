// What carries over from one run to the next. docs/window.md describes the file.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "app/session.hpp"

namespace chromalife::ui {

struct Settings {
    app::Preferences preferences;
    Size windowSize{1280, 720};
    bool overlayShown = true;
    std::filesystem::path lastFolder;

    friend bool operator==(const Settings&, const Settings&) = default;
};

// Neither of these throws for anything that the file or its folder may be; they add to `warnings` instead. A damaged
// file is renamed, and one that is unreadable or of a newer version is left as it is.
Settings loadSettings(const std::filesystem::path& file, std::vector<std::string>& warnings);
/// Keeps the keys that it does not know.
void saveSettings(const std::filesystem::path& file, const Settings& settings, std::vector<std::string>& warnings);

}  // namespace chromalife::ui
