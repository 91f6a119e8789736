#pragma once

#include "app/show/show.hpp"
#include "world/presets/preset_library.hpp"

namespace chromalife::app {

/// The show that the parameter `tour` plays.
inline constexpr std::string_view kTourName = "tour";

/// The user's own first, which are each NAME.toml in `folder`, and then those built in that none of them replaces.
std::vector<std::string> showNames(const std::filesystem::path& folder);

/// By one of those names, or else the file of that path. Throws InputError, which names the file, the line and the key.
ShowFile readShow(const std::string& nameOrPath, const std::filesystem::path& folder, const PresetLibrary& presets);
/// The same for a text that is at hand. `path` is empty for one that has no file.
ShowFile showOf(std::string name, const std::filesystem::path& path, std::string_view bytes,
                const PresetLibrary& presets);

/// Whatever shows the user has.
ShowFile builtInTour();

/// What a message calls it.
std::string placeOf(const ShowFile& file);

}  // namespace chromalife::app
