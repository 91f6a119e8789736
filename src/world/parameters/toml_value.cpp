#include "world/parameters/toml_value.hpp"

#include <fmt/format.h>

#include <sstream>

namespace chromalife {

std::string tomlText(const toml::node& node) {
    std::ostringstream text;
    node.visit([&](const auto& held) { text << held; });
    return text.str();
}

Value valueOf(const toml::node& node) {
    if (node.is_boolean()) return node.value_or(false);
    if (node.is_number()) return node.value_or(0.0);
    if (!node.is_array()) return node.is_string() ? node.value_or(std::string()) : tomlText(node);
    std::vector<std::string> texts;
    for (const toml::node& element : *node.as_array()) texts.push_back(element.value_or(tomlText(element)));
    return fmt::format("{}", fmt::join(texts, ","));
}

void assignValue(toml::table& table, std::string_view key, const Value& value, Domain::Kind kind) {
    if (kind == Domain::Kind::Whole) {
        table.insert_or_assign(key, static_cast<std::int64_t>(get<double>(value)));
    } else if (const auto colours = coloursIn(toText(value)); kind == Domain::Kind::Colours && !colours.empty()) {
        toml::array list;
        for (const std::uint32_t& colour : colours) list.push_back(toText(std::span(&colour, 1)));
        table.insert_or_assign(key, std::move(list));
    } else {
        std::visit([&](const auto& held) { table.insert_or_assign(key, held); }, value);
    }
}

}  // namespace chromalife
