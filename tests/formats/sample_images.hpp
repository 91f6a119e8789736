// Image files of the kinds that people bring, made with libpng and libjpeg.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/images/image.hpp"

namespace chromalife::formats {

enum class JpegKind { Colour, Progressive, Grey, Cmyk };

/// At quality 75, the usual default. `exif` starts at its TIFF header.
std::string jpegOf(const Image& image, JpegKind kind, std::string_view exif = {});

std::string exifFor(int orientation, bool bigEndian = true);

struct RawPng {
    Size size;
    int bitDepth;
    int colourType;                  ///< As the PNG standard numbers them.
    std::vector<std::uint8_t> rows;  ///< Packed as that type and depth say.
    bool interlaced = false;
    std::vector<std::uint8_t> palette;  ///< Red, green, blue and alpha for each entry.
    std::string exif;
};
std::string pngOf(RawPng raw);

}  // namespace chromalife::formats
