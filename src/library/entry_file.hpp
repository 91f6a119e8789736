#pragma once

#include "core/embedded_file.hpp"
#include "library/library.hpp"

namespace chromalife::library {

/// Reads a file laid out as docs/patterns.md says. Throws InputError, naming the file, if it is not.
Entry readEntry(const EmbeddedFile& file);

/// Where a category comes in the library, from 0. Throws InputError for an unknown one.
int placeOfCategory(std::string_view category);

}  // namespace chromalife::library
