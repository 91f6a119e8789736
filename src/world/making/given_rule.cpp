#include "world/making/given_rule.hpp"

#include "core/text.hpp"
#include "platform/file_io.hpp"

namespace chromalife {

std::string_view rulePathIn(std::string_view typed) {
    typed = trimmed(typed);
    // Not by splitRuleText(), since a path may have a colon of its own.
    constexpr std::string_view kEnding = ".rule:";
    const std::size_t ending = (lowerCase(typed) + ':').rfind(kEnding);
    return typed.substr(0, ending == std::string::npos ? 0 : ending + kEnding.size() - 1);
}

GivenRule GivenRule::of(const Rule& rule, std::string_view gridSuffix) {
    return {toString(rule).append(gridSuffix), rule};
}

GivenRule GivenRule::read(std::string_view typed, const std::filesystem::path& relativeTo) {
    typed = trimmed(typed);
    const std::string_view path = rulePathIn(typed);
    if (path.empty()) return {std::string(typed)};
    return of(formats::ruleInFile(relativeTo / platform::pathFromUtf8(path)), typed.substr(path.size()));
}

Rule GivenRule::find(formats::RuleContext context) const {
    if (known) context.known = known;
    return formats::findRule(parts().rule, context);
}

}  // namespace chromalife
