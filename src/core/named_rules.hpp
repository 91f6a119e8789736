#pragma once

#include <span>
#include <string_view>

#include "core/rule.hpp"

namespace chromalife {

struct NamedRule {
    std::string_view name;  ///< As typed after --rule.
    std::string_view title;
    std::string_view spelling;  ///< The canonical one.
    std::string_view description;

    Rule rule() const;
};

std::span<const NamedRule> namedRules();

/// By name or title, ignoring case and punctuation. Null if there is none.
const NamedRule* findNamedRule(std::string_view name);
const NamedRule* findNamedRule(const Rule& rule);

}  // namespace chromalife
