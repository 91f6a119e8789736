#include "formats/recognise.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/codecs.hpp"
#include "formats/encoding.hpp"
#include "formats/limits.hpp"

namespace chromalife::formats {
namespace {

using namespace std::string_view_literals;

struct Signature {
    std::size_t offset;
    std::string_view bytes;
    std::string_view kind;
    std::string_view remedy;
};

constexpr std::string_view kUnpack = "unpack it and open the pattern inside";
constexpr std::string_view kConvert = "save it as PNG or JPEG";
constexpr std::string_view kCopy = "copy the pattern out of it as plain text";

constexpr auto kForeignFiles = std::to_array<Signature>({
    {0, "7z\xbc\xaf", "a 7z archive", kUnpack},
    {0, "Rar!\x1a", "a RAR archive", kUnpack},
    {257, "ustar\0"sv, "a tar archive", kUnpack},
    {257, "ustar  \0"sv, "a tar archive", kUnpack},
    {0, "BZh", "a bzip2 file", kUnpack},
    {0, "\3757zXZ", "an xz file", kUnpack},
    {0, "\x28\xb5\x2f\xfd", "a zstd file", kUnpack},
    {0, "GIF87a", "a GIF image", kConvert},
    {0, "GIF89a", "a GIF image", kConvert},
    {8, "WEBPVP8", "a WebP image", kConvert},
    {0, "II*\0"sv, "a TIFF image", kConvert},
    {0, "MM\0*"sv, "a TIFF image", kConvert},
    {0, "\0\0\1\0"sv, "an icon", kConvert},
    {0, "gimp xcf", "a GIMP image", kConvert},
    {4, "ftyp", "a HEIC or AVIF image, or a video", kConvert},
    {0, "%PDF", "a PDF document", kCopy},
    {0, "{\\rtf", "an RTF document", kCopy},
    {0, "\xd0\xcf\x11\xe0", "an Office document", kCopy},
    {0, "\177ELF", "a program", "choose a pattern file"},
    {0, "version https://git-lfs", "a Git LFS pointer", "fetch the file that it stands for"},
});

[[noreturn]] void refuseKind(std::string_view kind, std::string_view remedy) {
    throw InputError(fmt::format("this is {}, which Chromalife does not read: {}", kind, remedy));
}

/// The formats that name themselves on their first line.
std::optional<Format> formatNamedBy(std::string_view line) {
    if (startsWithAnyCase(line, "[m2]")) return Format::Macrocell;
    if (startsWithAnyCase(line, "#mcell")) return Format::MCell;
    if (isSceneHeading(line)) return Format::Scene;
    if (looksLikeLink(line)) return Format::Link;
    return std::nullopt;
}

/// What the comment lines at the top of a text say about it.
struct Preface {
    std::optional<Format> lifeVersion;
    bool hasComments = false;
    bool hasBlocks = false;
    bool hasPlaintextName = false;
    std::optional<std::string_view> firstData;
};

Preface readPreface(Lines lines) {
    Preface preface;
    while ((preface.firstData = lines.nextFilled())) {
        const std::string_view line = *preface.firstData;
        if (!line.starts_with('#') && !line.starts_with('!')) break;
        preface.hasComments = true;
        if (startsWithAnyCase(line, "#life"))
            preface.lifeVersion = contains(line, "1.06") ? Format::Life106 : Format::Life105;
        preface.hasBlocks = preface.hasBlocks || line == "#P" || line.starts_with("#P ");
        preface.hasPlaintextName = preface.hasPlaintextName || startsWithAnyCase(line, "!name");
    }
    return preface;
}

/// The format of a text that starts with its pattern. The first line of data decides, because labels are often wrong.
std::optional<Format> formatAtStart(const Lines& lines) {
    if (const auto named = formatNamedBy(Lines(lines).nextFilled().value_or(""))) return named;
    const Preface preface = readPreface(lines);
    if (!preface.firstData) return preface.hasPlaintextName ? Format::Plaintext : preface.lifeVersion;

    const std::string_view line = *preface.firstData;
    if (isRleHeader(line)) return Format::Rle;
    // With no label, "1,000" is more likely a number than a cell.
    if (parseCoordinates(line) && containsAnyOf(line, kBlanks)) return Format::Life106;
    if (isPictureRow(line)) return preface.lifeVersion || preface.hasBlocks ? Format::Life105 : Format::Plaintext;
    if (startsWithRleData(lines.restFrom(line.data()))) return Format::Rle;
    if (preface.hasComments) return preface.lifeVersion;
    if (looksLikeApgcode(line)) return Format::Apgcode;
    if (isCsvHeader(line)) return Format::Csv;
    return std::nullopt;
}

struct Wrapper {
    std::string_view opening;
    std::string_view openingEnd;  ///< Where the opening may have arguments, the characters that end them.
    std::string_view closing;     ///< Empty if nothing marks the end.
};

constexpr auto kWrappers = std::to_array<Wrapper>({{"[code", "]", "[/code]"},
                                                   {"```", "\r\n", "```"},
                                                   {"~~~", "\r\n", "~~~"},
                                                   {"<pre", ">", "</pre>"},
                                                   {"<code", ">", "</code>"},
                                                   {"code: select all", "", ""}});

/// If `line` opens a wrapper, returns what is inside, and moves `lines` past it.
std::optional<std::string_view> takeWrapped(Lines& lines, std::string_view line) {
    for (const Wrapper& wrapper : kWrappers) {
        const std::size_t start = findAnyCase(line, wrapper.opening);
        if (start == kNone) continue;
        std::string_view rest = lines.restFrom(line.data() + start + wrapper.opening.size());
        // A fence may be followed at once by the pattern, where a language's name would stand.
        const bool fenced = wrapper.opening == wrapper.closing;
        if (fenced) takeWhile(rest, wrapper.opening);
        if (std::string_view ahead = rest; !wrapper.openingEnd.empty()) {
            const std::string_view arguments = takeUntil(ahead, wrapper.openingEnd);
            if (!fenced || !containsAnyOf(arguments, "=$!#[:_")) rest = ahead.substr(ahead.empty() ? 0 : 1);
        }
        const std::size_t end = wrapper.closing.empty() ? kNone : findAnyCase(rest, wrapper.closing);
        lines = lines.within(rest.substr(end == kNone ? rest.size() : end + wrapper.closing.size()));
        return rest.substr(0, end);
    }
    return std::nullopt;
}

/// Drops blank lines from the front, but keeps the indentation of the first that is not.
Lines withoutLeadingBlanks(Lines lines) {
    const std::string_view text = lines.rest();
    const auto blanks = static_cast<std::size_t>(std::ranges::find_if_not(text, isSpace) - text.begin());
    const std::size_t lastBreak = text.substr(0, blanks).find_last_of("\r\n");
    return lines.within(text.substr(lastBreak == kNone ? 0 : lastBreak + 1));
}

bool startsPattern(std::string_view line) {
    return formatNamedBy(line) || startsWithAnyCase(line, "#life 1.0") || startsWithAnyCase(line, "!name:") ||
           (findAnyCase(line, "state") != kNone && isCsvHeader(line));
}

/// Looks at the start of the text, then through it for a wrapper or for a line that can only start a pattern.
std::optional<Recognised> findPattern(Lines lines, int wrappersLeft) {
    lines = withoutLeadingBlanks(lines);
    if (const auto format = formatAtStart(lines)) return Recognised{*format, lines};

    const char* const start = lines.rest().data();
    const char* firstComment = nullptr;
    while (const auto whole = lines.nextFilled()) {
        const auto offset = static_cast<std::size_t>(whole->data() - start);
        if (offset >= kMaxPreambleBytes) break;
        const std::string_view line = whole->substr(0, kMaxPreambleBytes - offset);
        const Lines fromHere = lines.within(lines.restFrom(line.data()));
        if (isRleHeader(line)) {
            return Recognised{Format::Rle,
                              firstComment != nullptr ? lines.within(lines.restFrom(firstComment)) : fromHere};
        }
        if (const std::size_t link = findLink(line); link != kNone) {
            return Recognised{Format::Link, lines.within(lines.restFrom(line.data() + link))};
        }
        if (startsPattern(line)) {
            // Only the reader can say what is wrong with the rows that follow a name.
            return Recognised{formatAtStart(fromHere).value_or(Format::Plaintext), fromHere};
        }
        if (line.starts_with('#')) {
            if (firstComment == nullptr) firstComment = line.data();
        } else if (const auto inside = wrappersLeft > 0 ? takeWrapped(lines, line) : std::nullopt) {
            if (auto found = findPattern(lines.within(*inside), wrappersLeft - 1)) return found;
            lines.next();  // Searching one long line again after each wrapper in it would take quadratic time.
        }
    }
    return std::nullopt;
}

/// Blanks the '>' marks that a reply puts before each line.
void blankQuoteMarks(std::string& text) {
    bool inMargin = true;
    for (char& c : text) {
        if (inMargin && c == '>') c = ' ';
        inMargin = c == '\n' || c == '\r' || (inMargin && isSpace(c));
    }
}

[[noreturn]] void refuseText(const Lines& lines) {
    const std::string_view start = lines.rest().substr(0, 4096);
    if (trimmed(lines.rest()).empty()) throw InputError("there is no pattern: the input is empty");
    if (findAnyCase(start, "<svg") != kNone) refuseKind("an SVG image", kConvert);
    if (findAnyCase(start, "<html") != kNone) throw InputError("this is a web page with no table or pattern in it");
    const auto line = readPreface(lines).firstData;
    if (!line) lines.refuse(lines.rest(), "there is no pattern: the input has only comments");
    lines.refuse(*line, fmt::format("{} is not part of a pattern in any format that Chromalife reads", excerpt(*line)));
}

}  // namespace

void refuseForeignFile(std::string_view bytes) {
    for (const Signature& signature : kForeignFiles) {
        if (bytes.substr(std::min(signature.offset, bytes.size())).starts_with(signature.bytes)) {
            refuseKind(signature.kind, signature.remedy);
        }
    }
    if (bytes.starts_with("BM") && bytes.substr(0, 10).ends_with('\0')) refuseKind("a BMP image", kConvert);
}

bool startsWithPattern(std::string_view start) {
    Lines lines = withoutLeadingBlanks(Lines(start));
    const std::optional<Format> format = formatAtStart(lines);
    if (format != Format::Plaintext) return format.has_value();
    // Prose may open with a row of stars.
    while (const auto line = lines.nextFilled()) {
        if (!line->starts_with('!') && !line->starts_with('#') && !isPictureRow(*line)) return false;
    }
    return true;
}

Recognised recogniseText(std::string_view text, std::string& storage) {
    constexpr int kMaxWrappers = 3;
    const Lines lines = withoutLeadingBlanks(Lines(text));
    if (const auto format = formatAtStart(lines)) return {*format, lines};
    // Golly's RLE3, whose next lines would pass for a header.
    if (startsWithAnyCase(trimmed(lines.rest()), "3d version")) {
        refuseKind("a three-dimensional pattern", "open it with Golly's 3D.lua");
    }

    const std::string_view preamble = lines.rest().substr(0, kMaxPreambleBytes);
    if (contains(preamble, "\0"sv)) throw InputError("this is a binary file in no format that Chromalife reads");

    // A page that quotes RLE uses its tables for layout.
    const auto found = findPattern(lines, kMaxWrappers);
    if (found && found->format == Format::Rle) return *found;
    if (findAnyCase(preamble, "<table") != kNone) return {Format::HtmlTable, lines};
    if (found) return *found;

    if (trimmed(preamble).starts_with('>') || contains(preamble, "\n>") || contains(preamble, "\r>")) {
        storage.assign(text);
        blankQuoteMarks(storage);
        if (const auto quoted = findPattern(Lines(storage), kMaxWrappers)) return *quoted;
        refuseText(Lines(storage));
    }
    refuseText(lines);
}

}  // namespace chromalife::formats
