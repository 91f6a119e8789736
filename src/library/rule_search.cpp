#include "library/rule_search.hpp"

#include "core/error.hpp"
#include "core/rules/rule_description.hpp"
#include "core/text.hpp"
#include "library/matching.hpp"

namespace chromalife::library {
namespace {

/// Null if it is no rule, or one without a name.
const NamedRule* ruleMeantBy(std::string_view query) {
    try {
        return trimmed(query).empty() ? nullptr : findNamedRule(parseRule(trimmed(query)));
    } catch (const InputError&) {
        return nullptr;
    }
}

}  // namespace

std::vector<const NamedRule*> searchRules(std::string_view query) {
    const NamedRule* meant = ruleMeantBy(query);
    return bestFirst(namedRules(), [&](const NamedRule& named) {
        if (&named == meant) return kExactMatch;
        return scoreOf(query, {{named.name, 9},
                               {named.title, 9},
                               {named.spelling, 4},
                               {titleOf(kindOf(named.rule())), 3},
                               {named.description, 1}});
    });
}

}  // namespace chromalife::library
