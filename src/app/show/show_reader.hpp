#pragma once

#include "app/show/show.hpp"
#include "world/presets/preset_library.hpp"

namespace chromalife::app {

inline constexpr std::size_t kLongestShow = 4'000'000;

/// Paths are relative to `folder`. It checks that the files are there, but reads only presets. A show may have nothing
/// in it. Throws InputError, which names the line and the key.
Show parseShow(std::string_view bytes, const std::filesystem::path& folder, const PresetLibrary& presets);

}  // namespace chromalife::app
