#pragma once

#include <optional>
#include <string_view>

#include "core/pattern.hpp"
#include "formats/scanning.hpp"

namespace chromalife::formats {

/// What an RLE file says before its data.
struct RleHeader {
    std::optional<Size> size;
    std::optional<Coordinates> position;
    std::string_view rule;
    std::string_view data;  ///< From the first run to the end of the text.
};

/// Also gives the pattern its name, author, comments and generation.
RleHeader readRleHeader(Lines lines, Pattern& pattern);

}  // namespace chromalife::formats
