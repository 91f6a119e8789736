#pragma once

#include <optional>

#include "app/world.hpp"
#include "formats/write.hpp"

namespace chromalife::app {

/// As much of a world as a format holds.
Scene sceneToSave(const World& world, formats::Format format, const std::optional<View>& view);

}  // namespace chromalife::app
