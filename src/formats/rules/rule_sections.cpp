#include "formats/rules/rule_sections.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "formats/codecs.hpp"
#include "formats/limits.hpp"
#include "formats/scanning.hpp"

namespace chromalife::formats {
namespace {

constexpr std::string_view kStart = "@RULE";

bool startsRule(std::string_view line) {
    return line.starts_with(kStart) && line.size() > kStart.size() && isSpace(line[kStart.size()]);
}

bool startsPattern(std::string_view line) {
    return isRleHeader(line) || line.starts_with("#CXRLE") || line.starts_with("[M2]");
}

}  // namespace

RuleSections findRuleSections(std::string_view text) {
    RuleSections found;
    if (!contains(text, kStart)) return found;
    bool inRule = false;
    bool hasBody = false;  // The words under @RULE may quote a pattern, so only what follows a table can be the one.
    bool hasPattern = false;
    std::size_t number = 0;
    Lines lines(text);
    for (auto line = lines.next(); line; line = lines.next(), ++number) {
        const std::string_view filled = trimmed(*line);
        if (startsRule(filled)) {
            if (found.ruleFiles.size() == kMaxRuleSections)
                lines.refuse(*line, fmt::format("there are too many rules: the limit is {}", kMaxRuleSections));
            found.ruleFiles.emplace_back(std::min(number, kMaxPreambleBytes), '\n');
            inRule = true;
            hasBody = false;
        } else if (inRule && filled.starts_with('@')) {
            hasBody = true;
        } else if (!hasPattern && (hasBody || !inRule) && startsPattern(filled)) {
            inRule = false;
            hasPattern = true;
        }
        if (inRule) found.ruleFiles.back().append(*line) += '\n';
        found.rest.append(inRule ? "" : *line) += '\n';
    }
    return found.ruleFiles.empty() ? RuleSections{} : found;
}

}  // namespace chromalife::formats
