#include "formats/scanning.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <locale>
#include <sstream>

#include "core/error.hpp"
#include "core/text.hpp"
#include "platform/per_thread.hpp"

namespace chromalife::formats {
namespace {

constexpr auto kSameLetter = [](char any, char lower) {
    return (any >= 'A' && any <= 'Z' ? static_cast<char>(any - 'A' + 'a') : any) == lower;
};

std::string_view take(std::string_view& text, std::size_t length) {
    const std::string_view taken = text.substr(0, length);
    text.remove_prefix(taken.size());
    return taken;
}

}  // namespace

bool startsWithAnyCase(std::string_view text, std::string_view prefix) {
    return std::ranges::equal(text.substr(0, prefix.size()), prefix, kSameLetter);
}

std::size_t findAnyCase(std::string_view text, std::string_view part) {
    const auto found = std::search(text.begin(), text.end(), part.begin(), part.end(), kSameLetter);
    return found == text.end() ? kNone : static_cast<std::size_t>(found - text.begin());
}

std::string_view takeWhile(std::string_view& text, std::string_view alphabet) {
    return take(text, text.find_first_not_of(alphabet));
}

std::string_view takeUntil(std::string_view& text, std::string_view stops) {
    return take(text, std::ranges::find_first_of(text, stops) - text.begin());
}

std::string_view takeLetters(std::string_view& text) {
    return take(text, std::ranges::find_if_not(text, isLetter) - text.begin());
}

bool takePrefix(std::string_view& text, std::string_view prefix) {
    if (!startsWithAnyCase(text, prefix)) return false;
    text.remove_prefix(prefix.size());
    return true;
}

std::optional<std::uint32_t> parseHex(std::string_view text) {
    std::uint32_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, 16);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return value;
}

std::optional<double> parseDouble(std::string_view text) {
    // Apple's standard library has no from_chars for doubles.
    struct Reader {
        Reader() { stream.imbue(std::locale::classic()); }
        std::istringstream stream;
    };
    std::istringstream& stream = platform::perThread<Reader>().stream;
    constexpr std::size_t kLongest = 64;
    if (text.size() > kLongest) return std::nullopt;
    stream.clear();
    stream.str(std::string(text));
    double value = 0;
    if (!(stream >> value) || !stream.eof() || !std::isfinite(value)) return std::nullopt;
    return value;
}

std::optional<std::int64_t> parseCoordinate(std::string_view text) {
    constexpr std::int64_t kFar = std::int64_t{1} << 48U;
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) text.remove_prefix(1);
    if (text.empty()) return std::nullopt;
    std::int64_t value = 0;
    for (const char digit : text) {
        if (!isDigit(digit)) return std::nullopt;
        value = std::min(value * 10 + (digit - '0'), kFar);
    }
    return negative ? -value : value;
}

std::optional<Coordinates> parseCoordinates(std::string_view text) {
    text = trimmed(text);
    const auto x = parseCoordinate(takeUntil(text, " \t,"));
    takeWhile(text, kBlanks);
    takePrefix(text, ",");
    takeWhile(text, kBlanks);
    const auto y = parseCoordinate(text);
    if (!x || !y) return std::nullopt;
    return Coordinates{*x, *y};
}

std::optional<std::string_view> Lines::next() {
    if (rest_.empty()) return std::nullopt;
    return takeLine(rest_);
}

std::optional<std::string_view> Lines::nextFilled() {
    rest_.remove_prefix(std::ranges::find_if_not(rest_, isSpace) - rest_.begin());
    std::optional<std::string_view> line = next();
    while (line && isSpace(line->back())) line->remove_suffix(1);
    return line;
}

Lines Lines::within(std::string_view part) const {
    Lines lines(whole_);
    lines.rest_ = part;
    return lines;
}

void Lines::refuse(std::string_view place, std::string_view cause) const {
    Lines lines(whole_);
    std::size_t number = 1;
    while (lines.next() && !lines.rest_.empty() && lines.rest_.data() <= place.data()) ++number;
    throw InputError(fmt::format("line {}: {}", number, cause));
}

}  // namespace chromalife::formats
