#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "formats/rules/rule_finder.hpp"

namespace chromalife {

/// A rule as the user gives it, in a flag, a field or a show.
struct GivenRule {
    std::string text;           ///< Any spelling, with or without a grid suffix.
    std::optional<Rule> known;  ///< What that stands for, if it is a table that may not be found by its name.

    static GivenRule of(const Rule& rule, std::string_view gridSuffix = "");
    /// `typed` may also be the path of a .rule file, before any grid suffix. That is read at once.
    static GivenRule read(std::string_view typed, const std::filesystem::path& relativeTo = {});

    RuleText parts() const { return splitRuleText(text); }
    /// Throws InputError as formats::findRule() does.
    Rule find(formats::RuleContext context = {}) const;

    friend bool operator==(const GivenRule&, const GivenRule&) = default;
};

/// The path that GivenRule::read() would find in this text, or nothing.
std::string_view rulePathIn(std::string_view typed);

}  // namespace chromalife
