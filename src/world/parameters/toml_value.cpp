#include "world/parameters/toml_value.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/encoding.hpp"

namespace chromalife {

toml::table parseToml(std::string_view bytes, std::size_t mostBytes) {
    if (bytes.size() > mostBytes) throw InputError(fmt::format("it is over {} bytes long", withCommas(mostBytes)));
    std::string storage;
    const std::string_view text = formats::decodeText(bytes, storage);
    // Each dot of a key is a table within a table, and toml++ walks those by recursion.
    constexpr int kMostDots = 2000;
    int line = 1;
    int dots = 0;
    for (const char letter : text) {
        line += letter == '\n' ? 1 : 0;
        dots = letter == '\n' || letter == '=' ? 0 : dots + (letter == '.' ? 1 : 0);
        if (dots > kMostDots) throw InputError(fmt::format("line {} has over {} dots", line, withCommas(kMostDots)));
    }
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& damage) {
        throw InputError(fmt::format("line {} is not TOML: {} (text needs quotes, and a key may stand only once)",
                                     damage.source().begin.line, damage.description()));
    }
}

std::string usualKey(std::string_view spelt) {
    std::string key = lowerCase(spelt);
    std::ranges::replace(key, '_', '-');
    return key;
}

void refuseKey(int line, std::string_view key, std::string_view why) {
    if (const std::string own = usualKey(key) + ": "; why.starts_with(own)) why.remove_prefix(own.size());
    throw InputError(fmt::format("line {}, key {}: {}", line, inQuotes(key), why));
}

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

std::string tomlLine(std::string_view key, const Value& value, Domain::Kind kind) {
    if (std::holds_alternative<double>(value)) return fmt::format("{} = {}\n", key, toText(value));
    toml::table table;
    assignValue(table, key, value, kind);
    return tomlText(table) + '\n';
}

}  // namespace chromalife
