#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/write.hpp"
#include "world/world.hpp"

namespace chromalife {

/// As much of a world as a format holds.
Scene sceneToSave(const World& world, formats::Format format, const std::optional<View>& view);

/// The scene for a PNG of the world to carry. Nothing for a world that is too large and has no recipe.
std::optional<Scene> sceneForPicture(const World& world, const View& view);

/// Warnings for what saving the world in that format would lose.
std::vector<std::string> lossesOf(const World& world, formats::Format format);

}  // namespace chromalife
