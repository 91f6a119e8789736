#pragma once

#include <string_view>
#include <vector>

#include "core/rules/named_rules.hpp"

namespace chromalife::library {

/// The named rules in whose name, title, spelling, kind or description every word of the query occurs, best matches
/// first. The rule that the query itself names or spells, in any way, leads. A query without words matches all.
std::vector<const NamedRule*> searchRules(std::string_view query);

}  // namespace chromalife::library
