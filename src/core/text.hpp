#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/population.hpp"

namespace chromalife {

std::string_view trimmed(std::string_view text);

/// Removes the first line from `text`, and returns it without its end, which may be LF, CRLF or CR.
std::string_view takeLine(std::string_view& text);

/// ASCII only, whatever the locale.
std::string lowerCase(std::string_view text);

/// Lower-case letters and digits alone, so that "Day & Night" and "day-night" are one name.
std::string nameKey(std::string_view name);

/// In lower case, with a hyphen for each run of blanks and punctuation. It is safe as a file's name on any system.
std::string slugOf(std::string_view title);

/// A user's text made fit for a message: in quotes, shortened, with control characters replaced.
std::string inQuotes(std::string_view text);

/// 1234567 as "1,234,567".
std::string withCommas(Population number);

/// The whole of `text` as a decimal integer with an optional sign, or nothing if it is not one or does not fit.
template <typename Integer>
std::optional<Integer> parseInteger(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    Integer value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return value;
}

}  // namespace chromalife
