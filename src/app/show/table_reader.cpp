#include "app/show/table_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "core/error.hpp"
#include "core/grid.hpp"
#include "core/text.hpp"

namespace chromalife::app {
namespace {

/// "640x480", "3,-4" or [3, -4].
std::optional<Point> pairIn(const toml::node& node) {
    std::string text = lowerCase(toText(valueOf(node)));
    std::ranges::replace(text, 'x', ',');
    const auto [x, y] = coordinatesIn(text);
    const auto whole = [](double number) { return number == std::floor(number) && std::abs(number) <= kPlaneReach; };
    return whole(x) && whole(y) ? std::optional(Point{static_cast<int>(x), static_cast<int>(y)}) : std::nullopt;
}

}  // namespace

void readKeys(const toml::table& table, std::string_view first,
              const std::function<void(const std::string& key, const toml::node& node)>& read) {
    std::vector<std::pair<std::string, const toml::node*>> keys;
    for (const auto& [key, node] : table) keys.emplace_back(key.str(), &node);
    std::ranges::sort(keys, {},
                      [&](const auto& key) { return std::pair(usualKey(key.first) != first, lineOf(*key.second)); });
    std::set<std::string> seen;
    for (const auto& [key, node] : keys) {
        try {
            if (!seen.insert(usualKey(key)).second) throw InputError("it is there twice");
            read(usualKey(key), *node);
        } catch (const InputError& error) {
            refuseKey(lineOf(*node), key, error.what());
        }
    }
}

double numberIn(const toml::node& node, double least, double most) {
    return get<double>(Domain{Domain::Kind::Real, least, most}.checked(valueOf(node)));
}

bool flagIn(const toml::node& node) {
    return get<bool>(Domain{Domain::Kind::Flag}.checked(valueOf(node)));
}

std::string textIn(const toml::node& node) {
    if (node.is_table() || node.is_array()) throw InputError("it must be text, in quotes");
    return toText(valueOf(node));
}

Size sizeIn(const toml::node& node) {
    const std::optional<Point> sides = pairIn(node);
    if (!sides) throw InputError(R"(it must be a size such as "640x480")");
    checkGridSize({sides->x, sides->y});
    return {sides->x, sides->y};
}

Point pointIn(const toml::node& node) {
    const std::optional<Point> point = pairIn(node);
    if (!point) throw InputError("it must be a pair of whole numbers such as [10, -4]");
    return *point;
}

std::uint64_t countIn(const toml::node& node) {
    // A double would lose the last digits of a large seed.
    const std::string text = node.is_integer() ? std::to_string(node.as_integer()->get()) : textIn(node);
    const std::optional<std::uint64_t> count = chromalife::countIn(text);
    if (!count) throw InputError(fmt::format("{} is not a whole number from 0 to 2^64 - 1", inQuotes(text)));
    return *count;
}

}  // namespace chromalife::app
