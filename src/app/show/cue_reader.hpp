#pragma once

#include <toml++/toml.h>

#include "app/show/show.hpp"
#include "world/presets/preset_library.hpp"

namespace chromalife::app {

/// As parseShow(), for one [[cue]].
Cue readCue(const toml::table& table, const std::filesystem::path& folder, const PresetLibrary& presets);

}  // namespace chromalife::app
