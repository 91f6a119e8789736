#include "formats/patterns/rle_header.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "formats/codecs.hpp"
#include "formats/encoding.hpp"
#include "formats/patterns/notes.hpp"

namespace chromalife::formats {
namespace {

constexpr std::string_view kSeparators = " \t,;";

/// Removes "key =" from the front of `text` and returns the key, or leaves the text alone and returns nothing.
std::string_view takeKey(std::string_view& text) {
    std::string_view rest = text;
    const std::string_view key = takeLetters(rest);
    takeWhile(rest, kBlanks);
    if (key.empty() || !takePrefix(rest, "=")) return {};
    takeWhile(rest, kBlanks);
    text = rest;
    return key;
}

bool isDataWord(std::string_view word) {
    if (containsAnyOf(word, "$!")) return true;
    return consistsOf(word, "0123456789bo") && (contains(word, "o") || word.ends_with('b'));
}

/// A value may hold blanks and commas ("B36 / S23:T8,6"), so it runs up to the next key, a remark or the data.
std::string_view takeValue(std::string_view& text) {
    const std::string_view start = text;
    takeUntil(text, kSeparators);
    for (std::string_view ahead = text; !takeWhile(ahead, kSeparators).empty() && !ahead.empty(); text = ahead) {
        if (!takeKey(ahead).empty() || ahead.front() == '#' || ahead.front() == '(') break;
        if (isDataWord(takeUntil(ahead, kSeparators))) break;
    }
    return start.substr(0, start.size() - text.size());
}

/// Returns what is left of the line, which is data.
std::string_view readFields(const Lines& lines, std::string_view line, RleHeader& header) {
    Size size;
    for (std::string_view key = takeKey(line); !key.empty(); key = takeKey(line)) {
        const bool isWidth = key == "x" || key == "X";
        if (isWidth || key == "y" || key == "Y") {
            const std::string_view value = takeUntil(line, kSeparators);
            const auto side = parseCoordinate(value);
            if (!side) lines.refuse(key, fmt::format("the header's {} is {}, not a whole number", key, excerpt(value)));
            (isWidth ? size.width : size.height) =
                static_cast<int>(std::clamp<std::int64_t>(*side, 0, kWholePlane.width));
        } else {
            const std::string_view value = takeValue(line);
            if (containsAnyOf(value, "$!"))
                lines.refuse(key, "the header runs into the data: put a line break between them");
            if (key == "z" && parseCoordinate(value) > 1)
                lines.refuse(key, "the pattern is three-dimensional, which Chromalife does not read");
            if (lowerCase(key) == "rule" || lowerCase(key) == "rules") header.rule = value;
        }
        takeWhile(line, kSeparators);
    }
    header.size = size;
    if (line.starts_with('(') || line.starts_with('#')) line.remove_prefix(line.size());
    return line;
}

void readExtendedLine(const Lines& lines, std::string_view line, RleHeader& header, Pattern& pattern) {
    while (!takeWhile(line, kSeparators).empty() && !line.empty()) {
        const std::string key = lowerCase(takeKey(line));
        const std::string_view value = takeValue(line);
        if (key == "pos") {
            header.position = parseCoordinates(value);
            if (!header.position) lines.refuse(value, fmt::format("Pos is {}, not two whole numbers", excerpt(value)));
        } else if (key == "gen" && !noteGeneration(pattern, value)) {
            lines.refuse(value, fmt::format("Gen is {}, not a whole number", excerpt(value)));
        }
    }
}

void readHashLine(std::string_view line, RleHeader& header, Pattern& pattern) {
    const std::string_view argument = trimmed(line.substr(std::min<std::size_t>(2, line.size())));
    const bool isOffset = (line.starts_with("#P") || line.starts_with("#R")) && parseCoordinates(argument);
    if (isOffset || startsWithAnyCase(line, "#life")) return;
    if (startsWithAnyCase(line, "#r ") || startsWithAnyCase(line, "#r\t")) {
        header.rule = argument;
    } else if (line.starts_with("#CXRLE")) {
        warnOnce(pattern, "the #CXRLE line is not at the top of the file, so it was ignored, as it is in Golly");
    } else {
        noteHashLine(pattern, line);
    }
}

/// Between the header and the data. The header's own rule still wins.
void readLateHashLines(const Lines& lines, RleHeader& header, Pattern& pattern) {
    const std::string_view rule = header.rule;
    Lines ahead = lines.within(header.data);
    for (auto line = ahead.nextFilled(); line && line->starts_with('#'); line = ahead.nextFilled()) {
        readHashLine(*line, header, pattern);
        header.data = ahead.rest();
    }
    if (!rule.empty()) header.rule = rule;
}

}  // namespace

bool isRleHeader(std::string_view line) {
    const std::string_view key = takeKey(line);
    takeWhile(line, "+-");
    return (key == "x" || key == "X") && !line.empty() && isDigit(line.front());
}

RleHeader readRleHeader(Lines lines, Pattern& pattern) {
    RleHeader header;
    bool atTop = true;
    // After a line of other text, only a header can show where the data starts.
    bool inProse = false;
    bool inScript = false;
    while (const auto line = lines.nextFilled()) {
        std::string_view rest = *line;
        atTop = atTop && takePrefix(rest, "#cxrle");
        if (atTop) {
            readExtendedLine(lines, rest, header, pattern);
        } else if (line->starts_with('#')) {
            readHashLine(*line, header, pattern);
        } else if (line->starts_with('!')) {
            noteComment(pattern, line->substr(1));
        } else if (isRleHeader(*line)) {
            header.data = lines.restFrom(readFields(lines, *line, header).data());
            readLateHashLines(lines, header, pattern);
            return header;
        } else if (!inProse && startsWithRleData(lines.restFrom(line->data()))) {
            header.data = lines.restFrom(line->data());
            return header;
        } else {
            inProse = true;
            noteScriptLine(pattern, *line, inScript);
        }
    }
    lines.refuse(lines.rest(), "the RLE has neither a header nor data");
}

}  // namespace chromalife::formats
