#pragma once

#include "cli/arguments.hpp"
#include "world/presets/preset_library.hpp"

namespace chromalife::cli {

/// A folder beside the settings. Empty if there is no home.
std::filesystem::path configured(const char* folder);

/// With the user's own read in.
PresetLibrary presetLibrary(std::vector<std::string>& errors);

/// Has a preset stand in for the flags that were not given. Throws InputError if there is no such preset.
void underlayPreset(Arguments& arguments, const std::string& nameOrPath);

}  // namespace chromalife::cli
