#include "formats/patterns/notes.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/encoding.hpp"
#include "formats/limits.hpp"
#include "formats/scanning.hpp"

namespace chromalife::formats {
namespace {

/// Keeps the indentation, which diagrams in comments need.
std::string cleanComment(std::string_view text, std::size_t maxBytes) {
    const std::size_t indentation = std::min(takeWhile(text, " ").size(), maxBytes);
    const std::string clean = cleanText(text, maxBytes - indentation);
    return clean.empty() ? clean : std::string(indentation, ' ') + clean;
}

void warnOfLosses(Pattern& pattern, std::string_view text, std::string_view kept, std::size_t maxBytes) {
    if (contains(kept, kUnknownCharacter) && !contains(text, kUnknownCharacter)) {
        warnOnce(pattern, "the name or comments are not UTF-8, so some letters were replaced; the cells are whole");
    }
    if (text.size() > maxBytes) {
        warnOnce(pattern, fmt::format("a name or comment was cut at its limit of {} bytes", withCommas(maxBytes)));
    }
}

}  // namespace

void noteName(Pattern& pattern, std::string& name, std::string_view text) {
    name = cleanText(text, kMaxNameBytes);
    warnOfLosses(pattern, trimmed(text), name, kMaxNameBytes);
}

void noteComment(Pattern& pattern, std::string_view text) {
    const bool full = pattern.comments.size() >= kMaxComments;
    if (trimmed(text).empty() && (full || pattern.comments.empty())) return;
    if (full) {
        static const std::string tooMany =
            fmt::format("only the first {} lines of comments were kept", withCommas(kMaxComments));
        warnOnce(pattern, tooMany);
        return;
    }
    takePrefix(text, " ");
    const std::string comment = cleanComment(text, kMaxCommentBytes);
    warnOfLosses(pattern, text, comment, kMaxCommentBytes);
    std::string_view words = trimmed(comment);
    if (pattern.name.empty() && takePrefix(words, "name:")) {
        noteName(pattern, pattern.name, words);
    } else if (pattern.author.empty() && takePrefix(words, "author:")) {
        noteName(pattern, pattern.author, words);
    } else {
        pattern.comments.push_back(comment);
    }
}

void noteHashLine(Pattern& pattern, std::string_view line) {
    line.remove_prefix(1);
    // Rulers and scripts often follow a comment's tag with no blank: "#C[[ ZOOM 8 ]]".
    const bool tagged =
        !line.empty() && isLetter(line[0]) &&
        (line.size() == 1 || isSpace(line[1]) || (contains("CcD", line.substr(0, 1)) && !isLetter(line[1])));
    const char tag = tagged ? line[0] : 'C';
    if (tagged) line.remove_prefix(1);
    if (tag == 'N' && pattern.name.empty()) {
        noteName(pattern, pattern.name, line);
    } else if (tag == 'O' && pattern.author.empty()) {
        noteName(pattern, pattern.author, line);
    } else {
        noteComment(pattern, line);
    }
}

void noteScriptLine(Pattern& pattern, std::string_view line, bool& inScript) {
    if (!inScript && !line.starts_with("[[")) return;
    noteComment(pattern, line);
    const std::size_t lastOpening = line.rfind("[[");
    inScript = !contains(line.substr(lastOpening == kNone ? 0 : lastOpening), "]]");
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

Notes cleanNotes(const Notes& notes) {
    const auto tooLong = [](const std::string& line) { return line.size() > kMaxCommentBytes; };
    if (notes.author.size() > kMaxNameBytes || notes.comments.size() > kMaxComments ||
        std::ranges::any_of(notes.comments, tooLong)) {
        throw InputError(
            fmt::format("the notes are too long: the limit is {} bytes of author, and {} lines of {} bytes",
                        kMaxNameBytes, withCommas(kMaxComments), withCommas(kMaxCommentBytes)));
    }
    Notes clean{cleanText(notes.author, kMaxNameBytes)};
    for (const std::string& comment : notes.comments) {
        std::string line = cleanComment(comment, kMaxCommentBytes);
        if (!line.empty() || !clean.comments.empty()) clean.comments.push_back(std::move(line));
    }
    while (!clean.comments.empty() && clean.comments.back().empty()) clean.comments.pop_back();
    return clean;
}

std::string noteLines(const Scene& scene, const NoteMarks& marks) {
    std::string text;
    const auto add = [&](std::string_view mark, std::string_view line) {
        text.append(mark).append(line.empty() ? "" : " ").append(line) += '\n';
    };
    const Notes notes = cleanNotes(scene.notes);
    if (const std::string name = cleanText(scene.name, kMaxNameBytes); !name.empty()) add(marks.name, name);
    if (!notes.author.empty()) add(marks.author, notes.author);
    for (const std::string& comment : notes.comments) add(marks.comment, comment);
    return text;
}

}  // namespace chromalife::formats
