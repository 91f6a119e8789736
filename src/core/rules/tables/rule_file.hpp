// Golly's .rule files. Text is UTF-8.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/rules/tables/rule_table.hpp"

namespace chromalife {

/// Reads and compiles. Throws InputError for a mistake, as "line 12: ...", and past a limit of table_limits.hpp.
std::shared_ptr<const RuleTable> readRuleFile(std::string_view text);

/// The name after @RULE, from the start of the text alone. Empty unless there is one, and isRuleName() holds for it.
std::string ruleNameIn(std::string_view text);

/// Such a name is safe as part of a file's name: it is never a path, and has no colon, blank or comma.
bool isRuleName(std::string_view name);

/// A rule's text, with the @COLORS and @NAMES of its family's NAME-shared.rule where it lacks its own. Its lines keep
/// their numbers. Throws InputError if either text is no .rule file.
std::string withSharedColours(std::string_view text, std::string_view sharedFileText);

}  // namespace chromalife
