// A PNG that carries the scene which it shows. docs/formats.md has the layout.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/scene.hpp"
#include "formats/images/image.hpp"

namespace chromalife::formats {

/// Throws InputError for a scene that could not be read back.
std::string encodePng(const Image& image, const std::optional<Scene>& scene);

/// Nothing unless `bytes` is a whole PNG with a scene. Throws InputError if that scene is damaged or too new.
std::optional<Scene> sceneInPng(std::string_view bytes);

}  // namespace chromalife::formats
