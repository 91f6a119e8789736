#pragma once

#include <optional>
#include <string_view>

#include "formats/images/pixels.hpp"

namespace chromalife::formats {

/// Reads a name, #rgb, #rrggbb (either with alpha), rgb() or hsl(). Words such as "none" are transparent.
std::optional<Pixel> parseCssColour(std::string_view text);

/// The value of the last `background` or `background-color` in a style attribute; empty if it has none.
std::string_view backgroundIn(std::string_view style);

/// The colour among the parts of a `background` value, such as "#000 no-repeat".
std::optional<Pixel> parseBackground(std::string_view value);

}  // namespace chromalife::formats
