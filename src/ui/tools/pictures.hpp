// How a picture gets from a clipboard or a file into the hand.
#pragma once

#include "render/camera.hpp"
#include "ui/tools/pickup.hpp"

namespace chromalife::ui {

/// The file that a clipboard's text stands for: a file: URL, of which the first counts, or the whole path of one that
/// is there. Throws InputError for a URL that names no file of this machine.
std::optional<std::filesystem::path> fileNamedIn(std::string_view text);

/// How many cells of the grid a flat camera would show, along each side.
Size roomInView(const render::Camera& camera, const Grid& grid);

/// Decodes a PNG or a JPEG, and chooses options that suit it and so much room. Throws InputError.
Pickup pictureToHold(std::string_view bytes, std::string title, Size room);

}  // namespace chromalife::ui
