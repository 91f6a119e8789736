#pragma once

#include <optional>
#include <string_view>

#include "core/pattern.hpp"

namespace chromalife::formats {

/// How words become cells.
struct TextOptions {
    /// The height of a capital letter, in cells. Lines then break only where the words say.
    std::optional<int> size;
    /// Without a size: a box of cells for the words to fill as far as they can, broken at spaces if that helps.
    std::optional<Size> fitInto;
    /// As in ImageOptions, but unset is usualFillAt() the size.
    std::optional<double> fill;

    friend bool operator==(const TextOptions&, const TextOptions&) = default;
};

/// Small letters stay solid, since they could not be read in blocks.
double usualFillAt(int size);

/// Centred lines of bold letters, in a rainbow from left to right, about the cell (0, 0). `words` is UTF-8.
/// Thread-safe. Throws InputError, or MachineError in a build without FreeType.
Pattern readWords(std::string_view words, const TextOptions& options);

}  // namespace chromalife::formats
