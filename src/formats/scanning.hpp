// The small tools that every text reader needs.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace chromalife::formats {

inline constexpr auto kNone = std::string_view::npos;
inline constexpr std::string_view kBlanks = " \t";
inline constexpr std::string_view kWhiteSpace = " \t\r\n\f\v";
inline constexpr std::string_view kDigits = "0123456789";

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}
constexpr bool isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
constexpr bool isSpace(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}
constexpr unsigned byteAt(std::string_view bytes, std::size_t index) {
    return static_cast<std::uint8_t>(bytes[index]);
}
constexpr bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != kNone;
}
constexpr bool containsAnyOf(std::string_view text, std::string_view alphabet) {
    return text.find_first_of(alphabet) != kNone;
}
constexpr bool consistsOf(std::string_view text, std::string_view alphabet) {
    return text.find_first_not_of(alphabet) == kNone;
}

// These ignore the case of `text`; the other argument is in lower case.
bool startsWithAnyCase(std::string_view text, std::string_view prefix);
std::size_t findAnyCase(std::string_view text, std::string_view part);

// Each of these removes what it returns from the front of `text`.
std::string_view takeWhile(std::string_view& text, std::string_view alphabet);
std::string_view takeUntil(std::string_view& text, std::string_view stops);
std::string_view takeLetters(std::string_view& text);
/// Removes `prefix`, which is in lower case, if the text starts with it in any case.
bool takePrefix(std::string_view& text, std::string_view prefix);

/// Each of these reads the whole of `text`, or nothing.
std::optional<std::uint32_t> parseHex(std::string_view text);
/// Finite numbers only, whatever the locale.
std::optional<double> parseDouble(std::string_view text);

/// A position as a file gives it, which may lie beyond the plane.
struct Coordinates {
    std::int64_t x = 0;
    std::int64_t y = 0;
};
/// Two integers with blanks or a comma between them. One that is too large is held at a value far beyond the plane.
std::optional<Coordinates> parseCoordinates(std::string_view text);
std::optional<std::int64_t> parseCoordinate(std::string_view text);

/// Walks through a text whose lines end in LF, CRLF or CR, and knows their numbers.
class Lines {
public:
    explicit Lines(std::string_view text) : whole_(text), rest_(text) {}

    /// The next line without its ending; nothing after the last.
    std::optional<std::string_view> next();
    /// The next line that is not blank, trimmed.
    std::optional<std::string_view> nextFilled();
    std::string_view rest() const { return rest_; }
    /// All from `start`, which lies before the end of rest(), to that end.
    std::string_view restFrom(const char* start) const { return {start, rest_.data() + rest_.size()}; }
    /// The lines of a part of this text, numbered as they are in the whole.
    Lines within(std::string_view part) const;

    /// Throws InputError with the number of the line in which `place`, a part of this text, starts.
    [[noreturn]] void refuse(std::string_view place, std::string_view cause) const;

private:
    std::string_view whole_;
    std::string_view rest_;
};

}  // namespace chromalife::formats
