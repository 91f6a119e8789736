#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/geometry.hpp"

namespace chromalife::formats {

struct Image {
    Size size;
    std::vector<std::uint8_t> rgba;  ///< Top row first; sRGB, with alpha not premultiplied.
};

/// Reads a PNG or a JPEG, turned as its EXIF orientation says. Throws InputError.
Image decodeImage(std::string_view bytes);

std::string encodePng(const Image& image);

}  // namespace chromalife::formats
