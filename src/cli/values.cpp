#include "cli/values.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/text.hpp"
#include "world/parameters/value.hpp"

namespace chromalife::cli {
namespace {

[[noreturn]] void refuse(std::string_view text, std::string_view expected) {
    throw InputError(fmt::format("{} is not {}", inQuotes(text), expected));
}

std::optional<Point> pairOf(std::string_view text, std::string_view separators) {
    const std::size_t split = text.find_first_of(separators);
    if (split == std::string_view::npos) return std::nullopt;
    const auto first = parseInteger<int>(trimmed(text.substr(0, split)));
    const auto second = parseInteger<int>(trimmed(text.substr(split + 1)));
    if (!first || !second) return std::nullopt;
    return Point{*first, *second};
}

}  // namespace

std::uint64_t parseCount(std::string_view text) {
    const auto count = parseInteger<std::uint64_t>(text);
    if (!count) refuse(text, "a whole number from 0 to 2^64 - 1");
    return *count;
}

std::uint64_t parseGenerations(std::string_view text) {
    const auto count = countIn(text);
    if (!count) refuse(text, "a whole number from 0 to 2^64 - 1, such as 1000, 1,000, 1e9 or 2^40");
    return *count;
}

std::uint64_t parsePositive(std::string_view text, std::uint64_t most) {
    const auto count = parseInteger<std::uint64_t>(text);
    if (!count || *count < 1 || *count > most) refuse(text, "a whole number from 1 to " + withCommas(most));
    return *count;
}

double parseNumber(std::string_view text, double least, double most) {
    return std::get<double>(Domain{Domain::Kind::Real, least, most}.checked(std::string(text)));
}

Size parseSize(std::string_view text) {
    const auto sides = pairOf(text, "xX");
    if (!sides) refuse(text, fmt::format("a size such as 640x480, with sides from 1 to {}", withCommas(kMaxGridSide)));
    checkGridSize({sides->x, sides->y});
    return {sides->x, sides->y};
}

Point parsePoint(std::string_view text) {
    const auto point = pairOf(text, ",");
    if (!point) refuse(text, "a pair of whole numbers such as 10,-4");
    return *point;
}

PlantedFault parseFault(std::string_view text) {
    const std::size_t last = text.rfind(',');
    const auto cell = pairOf(text.substr(0, last), ",");
    const auto generation = parseInteger<std::uint64_t>(trimmed(text.substr(last + 1)));
    if (!cell || !generation) refuse(text, "a cell and a generation such as 3,-4,10");
    return {*cell, *generation};
}

Edges parseEdges(std::string_view text) {
    const auto edges = edgesNamed(lowerCase(text));
    if (!edges) refuse(text, "one of wrap, dead, infinite, klein-bottle, cross-surface, sphere");
    return *edges;
}

}  // namespace chromalife::cli
