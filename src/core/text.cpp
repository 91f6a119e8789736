#include "core/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace chromalife {

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view kBlanks = " \t\r\n\f\v";
    const std::size_t first = text.find_first_not_of(kBlanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(kBlanks) - first + 1);
}

std::string_view takeLine(std::string_view& text) {
    const std::string_view line(text.begin(),
                                std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }));
    text.remove_prefix(line.size());
    // CR CR LF is what a second conversion makes of CRLF.
    if (text.starts_with("\r\r\n")) text.remove_prefix(1);
    if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
    return line;
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

std::string nameKey(std::string_view name) {
    std::string key = lowerCase(name);
    std::erase_if(key, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); });
    return key;
}

std::string slugOf(std::string_view title) {
    std::string name;
    for (const char letter : lowerCase(title)) {
        const bool kept =
            static_cast<unsigned char>(letter) > 127 || std::isalnum(static_cast<unsigned char>(letter)) != 0;
        if (kept || (!name.empty() && name.back() != '-')) name += kept ? letter : '-';
    }
    if (name.ends_with('-')) name.pop_back();
    return name;
}

std::string inQuotes(std::string_view text) {
    constexpr std::size_t kLongest = 60;
    std::size_t length = std::min(text.size(), kLongest);
    // Never cut in the middle of a UTF-8 sequence.
    while (length > 0 && length < text.size() && (static_cast<unsigned char>(text[length]) & 0xc0U) == 0x80U) --length;

    std::string quoted = "'";
    for (const char c : text.substr(0, length)) quoted += static_cast<unsigned char>(c) < ' ' || c == '\x7f' ? '?' : c;
    return quoted + (length < text.size() ? "...'" : "'");
}

std::string withCommas(Population number) {
    std::string digits = fmt::to_string(number);
    for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
    return digits;
}

}  // namespace chromalife
