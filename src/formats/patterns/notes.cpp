#include "formats/patterns/notes.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "formats/encoding.hpp"
#include "formats/limits.hpp"
#include "formats/scanning.hpp"

namespace chromalife::formats {

void noteComment(Pattern& pattern, std::string_view text) {
    text = trimmed(text);
    if (pattern.name.empty() && takePrefix(text, "name:")) {
        pattern.name = cleanText(text, kMaxNameBytes);
    } else if (pattern.author.empty() && takePrefix(text, "author:")) {
        pattern.author = cleanText(text, kMaxNameBytes);
    } else if (!text.empty() && pattern.comments.size() < kMaxComments) {
        pattern.comments.push_back(cleanText(text, kMaxCommentBytes));
    }
}

void noteHashLine(Pattern& pattern, std::string_view line) {
    line.remove_prefix(1);
    const bool tagged = !line.empty() && isLetter(line[0]) && (line.size() == 1 || isSpace(line[1]));
    const char tag = tagged ? line[0] : 'C';
    if (tagged) line.remove_prefix(1);
    if (tag == 'N' && pattern.name.empty()) {
        pattern.name = cleanText(line, kMaxNameBytes);
    } else if (tag == 'O' && pattern.author.empty()) {
        pattern.author = cleanText(line, kMaxNameBytes);
    } else {
        noteComment(pattern, line);
    }
}

bool noteGeneration(Pattern& pattern, std::string_view text) {
    text = trimmed(text);
    if (text.empty() || !consistsOf(text, kDigits)) return false;
    const auto generation = parseInteger<std::uint64_t>(text);
    pattern.generation = generation.value_or(0);
    if (!generation) warnOnce(pattern, "the file's generation does not fit 64 bits, so the count starts again from 0");
    return true;
}

void warnOnce(Pattern& pattern, std::string_view warning) {
    if (std::ranges::find(pattern.warnings, warning) == pattern.warnings.end()) pattern.warnings.emplace_back(warning);
}

}  // namespace chromalife::formats
