#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace chromalife::formats {

/// The lines of some UTF-8, as a font wants them: accents joined to their letters (NFC), any blank that may break a
/// line as a space, and without what is invisible, blanks at the ends of a line, or empty lines first and last.
/// Throws InputError if it is not UTF-8, is blank, or is past kMaxWordsLetters.
std::vector<std::u32string> linesOfLetters(std::string_view words);

/// For a message, such as "'é' (U+00E9)".
std::string describeLetter(char32_t letter);

}  // namespace chromalife::formats
