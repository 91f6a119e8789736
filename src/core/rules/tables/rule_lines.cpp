#include "core/rules/tables/rule_lines.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"

namespace chromalife::tables {
namespace {

bool isBlankOrControl(char c) {
    return static_cast<unsigned char>(c) <= ' ' || c == '\x7f';
}

}  // namespace

void failAt(int line, std::string_view problem) {
    throw InputError(fmt::format("line {}: {}", line, problem));
}

std::string_view RuleLine::content() const {
    return text.empty() ? text : trimmed(text.substr(0, text.find('#')));
}

int RuleLine::numberIn(std::string_view word, std::string_view what, int least, int most) const {
    const int value = parseInteger<int>(word).value_or(least - 1);
    if (value < least || value > most) {
        fail(fmt::format("{} must be from {} to {}, not {}", what, least, withCommas(most), inQuotes(word)));
    }
    return value;
}

std::optional<RuleLine> RuleLines::next() {
    if (rest_.empty()) return std::nullopt;
    return RuleLine{number_++, takeLine(rest_)};
}

std::string_view takeWord(std::string_view& text, std::string_view separators) {
    const auto separates = [&](char c) { return isBlankOrControl(c) || std::ranges::count(separators, c) > 0; };
    const auto first = std::ranges::find_if_not(text, separates);
    const auto end = std::find_if(first, text.end(), separates);
    text = {end, text.end()};
    return {first, end};
}

std::string onOneLine(std::string_view text, std::size_t mostBytes) {
    std::string line;
    for (std::string_view word = takeWord(text); !word.empty() && line.size() <= mostBytes; word = takeWord(text)) {
        if (!line.empty()) line += ' ';
        line += word;
    }
    if (line.size() <= mostBytes) return line;
    constexpr std::string_view kEllipsis = "...";
    std::size_t length = mostBytes - kEllipsis.size();
    while (length > 0 && (static_cast<unsigned char>(line[length]) & 0xc0U) == 0x80U) --length;
    return line.substr(0, length).append(kEllipsis);
}

}  // namespace chromalife::tables
