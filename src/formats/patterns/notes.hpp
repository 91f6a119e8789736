// The name, author, comments and generation that files give beside their cells.
#pragma once

#include <string>
#include <string_view>

#include "core/pattern.hpp"
#include "core/scene.hpp"

namespace chromalife::formats {

/// Keeps a name or an author, with a warning if some of it is lost.
void noteName(Pattern& pattern, std::string& name, std::string_view text);

/// Keeps a comment, given all that follows its mark. One that starts with "Name:" or "Author:" gives those instead.
void noteComment(Pattern& pattern, std::string_view text);

/// Keeps a line that starts with '#': #N is the name, #O the author, and any other a comment.
void noteHashLine(Pattern& pattern, std::string_view line);

/// Keeps a line of loose text if it belongs to a [[ viewer script ]]. `inScript` lasts from one line to the next.
void noteScriptLine(Pattern& pattern, std::string_view line, bool& inScript);

/// Returns false unless `text` is a whole number. One too large to count from gives a warning.
bool noteGeneration(Pattern& pattern, std::string_view text);

/// Adds a warning unless the pattern has it already.
void warnOnce(Pattern& pattern, std::string_view warning);

/// Notes as every format holds them: clean lines, without blank ones at either end. Throws InputError past the limits.
Notes cleanNotes(const Notes& notes);

/// What a format puts before each kind of line.
struct NoteMarks {
    std::string_view name;
    std::string_view author;
    std::string_view comment;
};
inline constexpr NoteMarks kHashMarks{"#N", "#O", "#C"};

/// The scene's name, author and comments, each on a whole line.
std::string noteLines(const Scene& scene, const NoteMarks& marks);

}  // namespace chromalife::formats
