// What carries over from one run to the next. docs/window.md describes the file.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "app/session.hpp"
#include "ui/settings/collection.hpp"

namespace chromalife::ui {

struct Settings {
    app::Preferences preferences;
    Size windowSize{1280, 720};
    bool overlayShown = true;
    std::filesystem::path lastFolder;
    Collection collection;

    friend bool operator==(const Settings&, const Settings&) = default;
};

// Neither of these throws for anything that the file or its folder may be; they add to `warnings` instead. A damaged
// file is renamed, and one that is unreadable or of a newer version is left as it is.
Settings loadSettings(const std::filesystem::path& file, std::vector<std::string>& warnings);
/// Keeps the keys that it does not know. Another window may have saved looks and palettes meanwhile, so of those it
/// writes or removes only the ones that differ from `before`.
void saveSettings(const std::filesystem::path& file, const Settings& settings, std::vector<std::string>& warnings,
                  const Collection& before = {});

}  // namespace chromalife::ui
