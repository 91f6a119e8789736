// Values as TOML has them, for the settings and for presets.
#pragma once

#include <toml++/toml.h>

#include "world/parameters/value.hpp"

namespace chromalife {

std::string tomlText(const toml::node& node);

/// Whatever is neither a flag nor a number is text, and a list is the texts of its elements between commas.
Value valueOf(const toml::node& node);

/// Puts a value of that kind under the key, in the form that a person would write.
void assignValue(toml::table& table, std::string_view key, const Value& value, Domain::Kind kind);

}  // namespace chromalife
