#include "world/parameters/value.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "core/error.hpp"
#include "core/text.hpp"

namespace chromalife {
namespace {

using Kind = Domain::Kind;

/// A decimal or a fraction such as 1/6; NaN for anything else.
double numberIn(const std::string& text) {
    char* end = nullptr;
    double number = std::strtod(text.c_str(), &end);
    if (end == text.c_str()) return NAN;
    if (*end == '/') number /= std::strtod(end + 1, &end);
    return end == text.c_str() + text.size() ? number + 0.0 : NAN;  // Never -0.
}

Value spelledBy(const std::string& text, Kind kind) {
    if (kind == Kind::Whole || kind == Kind::Real) return numberIn(text);
    if (kind == Kind::Name) return text;
    const std::string word = lowerCase(text);
    if (kind == Kind::Flag && (word == "true" || word == "on" || word == "yes" || word == "1")) return true;
    if (kind == Kind::Flag && (word == "false" || word == "off" || word == "no" || word == "0")) return false;
    return word;
}

bool holds(const Domain& domain, const Value& value) {
    const auto within = [&](double number) { return number >= domain.least && number <= domain.most; };
    const auto* number = std::get_if<double>(&value);
    const auto* text = std::get_if<std::string>(&value);
    switch (domain.kind) {
        case Kind::Flag: return std::holds_alternative<bool>(value);
        case Kind::Whole: return number != nullptr && within(*number) && *number == std::floor(*number);
        case Kind::Real: return number != nullptr && within(*number);
        case Kind::Choice: return text != nullptr && std::ranges::count(domain.choices, *text) > 0;
        case Kind::Name: return text != nullptr;
        case Kind::Colour: return text != nullptr && coloursIn(*text).size() == 1;
        case Kind::Place: return text != nullptr && std::ranges::all_of(coordinatesIn(*text), within);
        case Kind::Colours: break;
    }
    return text != nullptr && within(static_cast<double>(coloursIn(*text).size()));
}

std::string describeValues(const Domain& domain) {
    switch (domain.kind) {
        case Kind::Flag: return "true or false";
        case Kind::Whole: return fmt::format("a whole number from {} to {}", domain.least, domain.most);
        case Kind::Real:
            if (domain.least > 0 && domain.least < 1e-4) return fmt::format("a number above 0, up to {}", domain.most);
            return fmt::format("a number from {} to {}", domain.least, domain.most);
        case Kind::Choice: return fmt::format("one of {}", fmt::join(domain.choices, ", "));
        case Kind::Name: return fmt::format("one of the {}", domain.topic);
        case Kind::Colour: return "a colour such as #1e1e1e";
        case Kind::Place: return fmt::format("a place such as 12,-5, at most {:.0f} from 0,0", domain.most);
        case Kind::Colours: break;
    }
    return fmt::format("a list of {} to {} colours such as #ff4000,#0080ff", domain.least, domain.most);
}

}  // namespace

std::string Domain::describe() const {
    return unset.empty() ? describeValues(*this) : fmt::format("{}, or {}", describeValues(*this), unset);
}

Value Domain::checked(const Value& value) const {
    const auto* text = std::get_if<std::string>(&value);
    if (text != nullptr && !unset.empty() && lowerCase(*text) == unset) return std::string(unset);
    Value meant = text != nullptr ? spelledBy(*text, kind) : value;
    if (!holds(*this, meant)) throw InputError(fmt::format("{} is not {}", inQuotes(toText(value)), describe()));
    return meant;
}

std::optional<std::uint64_t> countIn(std::string_view text) {
    const std::size_t mark = text.find_first_of("eE^");
    std::string digits(text.substr(0, mark));
    if (mark == std::string_view::npos) {
        const bool grouped = std::erase(digits, ',') > 0;
        const auto count = parseInteger<std::uint64_t>(digits);
        return count && grouped && withCommas(*count) != text ? std::nullopt : count;
    }
    int exponent = parseInteger<std::uint8_t>(text.substr(mark + 1)).value_or(255);
    const bool power = text[mark] == '^';
    if (const std::size_t point = digits.find('.'); !power && point != std::string::npos) {
        exponent -= static_cast<int>(digits.erase(point, 1).size() - point);
    }
    const auto number = parseInteger<std::uint64_t>(digits);
    if (!number || exponent < 0 || exponent > 64) return std::nullopt;
    const std::uint64_t base = power ? *number : 10;
    std::uint64_t count = power ? 1 : *number;
    for (; exponent > 0; --exponent, count *= base) {
        if (base > 0 && count > UINT64_MAX / base) return std::nullopt;
    }
    return count;
}

double asDecimal(float number) {
    return numberIn(fmt::format("{}", number));
}

std::string toText(const Value& value) {
    return std::visit([](const auto& held) { return fmt::format("{}", held); }, value);
}

std::array<double, 2> coordinatesIn(std::string_view text) {
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos) return {NAN, NAN};
    return {numberIn(std::string(trimmed(text.substr(0, comma)))),
            numberIn(std::string(trimmed(text.substr(comma + 1))))};
}

std::string toText(std::span<const std::uint32_t> colours) {
    return colours.empty() ? "" : fmt::format("#{:06x}", fmt::join(colours, ",#"));
}

std::vector<std::uint32_t> coloursIn(std::string_view text) {
    std::vector<std::uint32_t> colours;
    for (std::size_t start = 0, end = 0; end < text.size(); start = end + 1) {
        end = std::min(text.find(',', start), text.size());
        const std::string_view word = trimmed(text.substr(start, end - start));
        const char* last = word.data() + word.size();
        if (word.size() != 7 || word[0] != '#') return {};
        if (std::from_chars(word.data() + 1, last, colours.emplace_back(), 16).ptr != last) return {};
    }
    return colours;
}

}  // namespace chromalife
