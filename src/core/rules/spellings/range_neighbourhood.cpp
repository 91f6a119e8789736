#include "core/rules/spellings/range_neighbourhood.hpp"

#include <fmt/core.h>

#include "core/rules/range_shapes.hpp"
#include "core/rules/spellings/spelling.hpp"
#include "core/text.hpp"

namespace chromalife::spelling {
namespace {

constexpr std::string_view kHexDigits = "0123456789abcdef";

std::size_t placesOf(const RangeRule& rule) {
    const std::size_t side = 2 * rule.range + 1;
    return side * side;
}

std::vector<std::uint8_t> readHexDigits(std::string_view text) {
    if (const std::size_t odd = text.find_first_not_of(kHexDigits); odd != std::string_view::npos) {
        throw Mistake(fmt::format("has {} where hexadecimal digits should be", inQuotes(text.substr(odd))));
    }
    std::vector<std::uint8_t> digits;
    for (const char digit : text) digits.push_back(static_cast<std::uint8_t>(kHexDigits.find(digit)));
    return digits;
}

/// A bit for each place but the middle.
void readCustom(std::string_view text, RangeRule& rule) {
    const std::size_t places = placesOf(rule);
    const std::vector<std::uint8_t> digits = readHexDigits(text);
    if (digits.size() != places / 4) {
        throw Mistake(
            fmt::format("needs {} digits after N@ for a radius of {}, not {}", places / 4, rule.range, digits.size()));
    }
    for (std::size_t bit = 0; bit + 1 < places; ++bit) {
        if (bit == places / 2) rule.weights.push_back(0);
        rule.weights.push_back(static_cast<std::int8_t>(digits[bit / 4] >> (3 - bit % 4) & 1));
    }
}

std::string writeCustom(const RangeRule& rule) {
    const std::size_t places = placesOf(rule);
    std::string text;
    unsigned digit = 0;
    for (std::size_t bit = 0; bit + 1 < places; ++bit) {
        digit = digit << 1U | (rule.weights[bit < places / 2 ? bit : bit + 1] != 0 ? 1U : 0U);
        if (bit % 4 == 3) text += kHexDigits[digit % 16];
    }
    return text;
}

/// One digit for each place, or two. The highest bit is the sign, and the others the size.
void readWeights(std::string_view text, RangeRule& rule) {
    const std::size_t places = placesOf(rule);
    const std::vector<std::uint8_t> digits = readHexDigits(text);
    const bool pairs = digits.size() == 2 * places;
    if (!pairs && digits.size() != places) {
        throw Mistake(fmt::format("needs {} or {} digits after NW for a radius of {}, not {}", places, 2 * places,
                                  rule.range, digits.size()));
    }
    const int minus = pairs ? 128 : 8;
    for (std::size_t place = 0; place < places; ++place) {
        const int value = pairs ? 16 * digits[2 * place] + digits[2 * place + 1] : digits[place];
        rule.weights.push_back(static_cast<std::int8_t>(value < minus ? value : minus - value));
    }
}

std::string writeWeights(const RangeRule& rule) {
    const bool pairs = std::ranges::any_of(rule.weights, [](int weight) { return std::abs(weight) > 7; });
    const int minus = pairs ? 128 : 8;
    std::string text;
    for (const std::int8_t weight : rule.weights) {
        text += fmt::format("{:0{}x}", weight < 0 ? minus - weight : +weight, pairs ? 2 : 1);
    }
    if (!rule.stateWeights.empty()) text += ',';
    for (const std::uint8_t weight : rule.stateWeights) text += kHexDigits[weight];
    return text;
}

RangeRule::Shape shapeNamed(std::string_view item) {
    std::string letters;
    for (const RangeShape& shape : rangeShapes()) letters += shape.letter;
    const std::size_t index = item.empty() ? std::string::npos : lowerCase(letters).find(item.front());
    if (index == std::string::npos) {
        throw Mistake(fmt::format("names no neighbourhood: N takes one of the characters {}", letters));
    }
    return static_cast<RangeRule::Shape>(index);
}

}  // namespace

void readNeighbourhood(const std::vector<std::string>& items, int states, RangeRule& rule) {
    std::string joined;
    for (const std::string& item : items) joined += (joined.empty() ? "" : ",") + item;
    std::string_view text = joined;
    if (text.ends_with('l')) throw Mistake(kOnTriangles);
    rule.shape = shapeNamed(text);
    text.remove_prefix(1);

    const RangeShape& shape = shapeOf(rule);
    if (rule.range > shape.largestRadius) {
        throw Mistake(fmt::format("has a radius of {}, but the largest that Chromalife runs with N{} is {}", rule.range,
                                  shape.letter, shape.largestRadius));
    }
    if (!shape.spelledOut()) {
        if (text.empty()) return;
        throw Mistake(fmt::format("has {} after N{}, which takes nothing more", inQuotes(text), shape.letter));
    }
    rule.onHexagons = text.ends_with('h');
    if (rule.onHexagons) text.remove_suffix(1);
    if (!shape.weighted()) return readCustom(text, rule);

    const std::size_t comma = text.find(',');
    readWeights(text.substr(0, comma), rule);
    if (comma == std::string_view::npos) return;
    rule.stateWeights = readHexDigits(text.substr(comma + 1));
    if (std::ssize(rule.stateWeights) != states) {
        throw Mistake(
            fmt::format("needs a weight for each of its {} states, not {}", states, rule.stateWeights.size()));
    }
}

std::string writeNeighbourhood(const RangeRule& rule) {
    const RangeShape& shape = shapeOf(rule);
    if (!shape.spelledOut()) return {shape.letter};
    return shape.letter + (shape.weighted() ? writeWeights(rule) : writeCustom(rule)) + (rule.onHexagons ? "H" : "");
}

}  // namespace chromalife::spelling
