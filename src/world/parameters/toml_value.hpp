// Values as TOML has them, for the settings, presets and shows.
#pragma once

#include <toml++/toml.h>

#include "world/parameters/value.hpp"

namespace chromalife {

/// Reads a file as people save it. Throws InputError, which names the line.
toml::table parseToml(std::string_view bytes, std::size_t mostBytes);
/// In lower case, and with the hyphens of a flag where the settings file has underscores.
std::string usualKey(std::string_view spelt);
/// Throws InputError: "line 3, key 'glow': why".
[[noreturn]] void refuseKey(int line, std::string_view key, std::string_view why);

std::string tomlText(const toml::node& node);

/// Whatever is neither a flag nor a number is text, and a list is the texts of its elements between commas.
Value valueOf(const toml::node& node);

/// Puts a value of that kind under the key, in the form that a person would write.
void assignValue(toml::table& table, std::string_view key, const Value& value, Domain::Kind kind);

/// "key = value\n", so that keys can stand in an order of our own. A number is written as briefly as it can be.
std::string tomlLine(std::string_view key, const Value& value, Domain::Kind kind = Domain::Kind::Name);

}  // namespace chromalife
