// The rules of patterns/rules/.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/rules/tables/rule_table.hpp"

namespace chromalife {

/// Null if none has the same nameKey(). Each is compiled when it is first asked for, from any thread.
std::shared_ptr<const RuleTable> builtInTable(std::string_view name);

}  // namespace chromalife
