#pragma once

#include <array>
#include <string>
#include <vector>

#include "formats/images/image.hpp"

namespace chromalife::exporting {

/// What browsers and desktops ask of an icon, in pixels.
inline constexpr std::array kIconSides{16, 32, 48, 64, 128, 256};

/// An opaque square image at each of kIconSides, averaged as light so that small cells do not dim.
std::vector<formats::Image> iconSizesOf(const formats::Image& image);

/// An ICO file of square images, none larger than 256 pixels, each stored as a PNG.
std::string encodeIcon(const std::vector<formats::Image>& images);

}  // namespace chromalife::exporting
