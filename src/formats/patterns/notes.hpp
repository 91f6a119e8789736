// The name, author, comments and generation that files give beside their cells.
#pragma once

#include <string_view>

#include "core/pattern.hpp"

namespace chromalife::formats {

/// Keeps a comment. One that starts with "Name:" or "Author:" gives those instead.
void noteComment(Pattern& pattern, std::string_view text);

/// Keeps a line that starts with '#': #N is the name, #O the author, and any other a comment.
void noteHashLine(Pattern& pattern, std::string_view line);

/// Returns false unless `text` is a whole number. One too large to count from gives a warning.
bool noteGeneration(Pattern& pattern, std::string_view text);

/// Adds a warning unless the pattern has it already.
void warnOnce(Pattern& pattern, std::string_view warning);

}  // namespace chromalife::formats
