// Turns a rule's name into the rule, which may mean reading a .rule file. A name is never taken as a path.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/rules/rule.hpp"

namespace chromalife::formats {

/// The places that belong to whatever names the rule. They are looked in first, in this order.
struct RuleContext {
    std::optional<Rule> known;       ///< The one that a world already runs, whose file may be long gone.
    std::vector<std::string> files;  ///< As Pattern::ruleFiles.
    std::filesystem::path folder;    ///< That the pattern or the show lies in.

    friend bool operator==(const RuleContext&, const RuleContext&) = default;
};

/// As parseRule(), but a name is looked for in the context, in the folders that were added, in "rules" beside the
/// settings, among the built-in ones, and in an installed Golly. Thread-safe.
/// Throws InputError, which names the file and the line of a mistake, or says where it looked.
Rule findRule(std::string_view text, const RuleContext& context = {});

/// As the folders of a PATH do, this holds for the rest of the process. Throws InputError if it is no folder.
void addRuleFolder(const std::filesystem::path& folder);

/// The .rule files in the folders that were added, and in that beside the settings.
std::vector<std::filesystem::path> usersRuleFiles();

/// For a path that the user gave. Throws InputError, which names it.
Rule ruleInFile(const std::filesystem::path& file);

/// Puts a table in the folder beside the settings, so that its name will find it in later runs too, and returns the
/// file if it wrote one. Throws InputError if that name finds another rule.
std::optional<std::filesystem::path> installRule(const Rule& rule);

/// Reads and compiles a .rule file's text, unless that was done lately.
Rule ruleInText(std::string_view text);

/// Whether every Chromalife knows it by its name.
bool isBuiltIn(const Rule& rule);

}  // namespace chromalife::formats
