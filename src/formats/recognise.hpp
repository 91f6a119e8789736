// The one place that tells formats apart.
#pragma once

#include <string>
#include <string_view>

#include "formats/read.hpp"
#include "formats/scanning.hpp"

namespace chromalife::formats {

/// Throws InputError, naming the kind, for a well-known kind of file that is not a pattern.
void refuseForeignFile(std::string_view bytes);

/// A stricter test, for telling patterns from documentation: whether a pattern comes first. `start` may be cut
/// anywhere.
bool startsWithPattern(std::string_view start);

struct Recognised {
    Format format;
    Lines lines;  ///< The pattern, without whatever wraps it.
};

/// Finds the pattern in a text, or throws InputError. The result points into `text` or into `storage`.
Recognised recogniseText(std::string_view text, std::string& storage);

}  // namespace chromalife::formats
