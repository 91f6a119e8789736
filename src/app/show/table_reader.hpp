// What the readers of a show's tables share. For those alone.
#pragma once

#include <functional>

#include "core/geometry.hpp"
#include "world/parameters/toml_value.hpp"

namespace chromalife::app {

inline int lineOf(const toml::node& node) {
    return static_cast<int>(node.source().begin.line);
}

/// Gives `read` each key, in its usual spelling and in the order of the file, except that `first` comes first. What it
/// throws gets the line and the key.
void readKeys(const toml::table& table, std::string_view first,
              const std::function<void(const std::string& key, const toml::node& node)>& read);

// Each of these throws InputError for a value of another kind.
double numberIn(const toml::node& node, double least, double most);
bool flagIn(const toml::node& node);
std::string textIn(const toml::node& node);
Size sizeIn(const toml::node& node);
Point pointIn(const toml::node& node);
/// A whole number, or one of the ways to write a count of generations.
std::uint64_t countIn(const toml::node& node);

}  // namespace chromalife::app
