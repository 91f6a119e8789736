#pragma once

#include <span>
#include <string_view>

#include "core/rules/rule.hpp"

namespace chromalife {

struct NamedRule {
    std::string_view name;  ///< As typed after --rule.
    std::string_view title;
    std::string_view spelling;  ///< The canonical one.
    std::string_view description;
    double density;    ///< Of a soup that shows it off.
    int seedSide = 0;  ///< If set, a solid square of this side shows it off better than any soup.

    Rule rule() const;
};

/// Those of one RuleKind stand together.
std::span<const NamedRule> namedRules();

/// By name or title, ignoring case and punctuation. Null if there is none.
const NamedRule* findNamedRule(std::string_view name);
const NamedRule* findNamedRule(const Rule& rule);

/// The density that shows off a named rule, and the default one for any other.
double suitedDensity(const Rule& rule);

}  // namespace chromalife
