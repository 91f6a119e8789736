// The steps of reading an image, for whoever tries one with many options.
#pragma once

#include "core/pattern.hpp"
#include "formats/images/image.hpp"
#include "formats/read.hpp"

namespace chromalife::formats {

/// As decodeImage(), without the ripples that JPEG leaves in black and white.
Image decodeCleanly(std::string_view bytes);

/// Averaged down, if a side is longer than that.
Image shrunkTo(Image image, int longestSide);

/// Whether most of its border is dark and opaque, so that it is best read inverted.
bool hasDarkBorder(const Image& image);

/// Throws InputError if an option is out of range.
Pattern patternFromImage(const Image& image, const ImageOptions& options);

}  // namespace chromalife::formats
