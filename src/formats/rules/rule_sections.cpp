#include "formats/rules/rule_sections.hpp"

#include <fmt/core.h>

#include <utility>

#include "core/error.hpp"
#include "core/rules/tables/table_limits.hpp"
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

/// Gives each line to a rule or to the pattern.
class Splitter {
public:
    RuleSections found;

    void add(std::string_view line) {
        const std::string_view filled = trimmed(line);
        // The words under @RULE may quote a pattern, so only what follows a table can be the one.
        const bool mayEnd = inRule_ && hasTable_ && !hasPattern_;
        if (!hasPattern_ && (mayEnd || !inRule_) && startsPattern(filled)) {
            inRule_ = false;
            hasPattern_ = true;
        } else if (mayEnd && (filled.starts_with('#') || filled.empty()) && notes_.size() < kMaxComments) {
            notes_.push_back(line);
            return;
        }
        releaseNotes();
        if (startsRule(filled)) {
            found.ruleFiles.emplace_back(std::min(linesGiven_, kMaxPreambleBytes), '\n');
            inRule_ = true;
            hasTable_ = false;
        }
        hasTable_ = hasTable_ || startsWithAnyCase(filled, "@table") || startsWithAnyCase(filled, "@tree");
        give(line);
    }

    /// Comments belong to whatever follows them.
    void releaseNotes() {
        for (const std::string_view note : std::exchange(notes_, {})) give(note);
    }

private:
    void give(std::string_view line) {
        ruleBytes_ += inRule_ ? line.size() + 1 : 0;
        if (ruleBytes_ > tables::kMaxRuleFileBytes) {
            throw InputError(
                fmt::format("the rules are too long: the limit is {} bytes", withCommas(tables::kMaxRuleFileBytes)));
        }
        if (inRule_) found.ruleFiles.back().append(line) += '\n';
        found.rest.append(inRule_ ? "" : line) += '\n';
        ++linesGiven_;
    }

    bool inRule_ = false;
    bool hasTable_ = false;
    bool hasPattern_ = false;
    std::size_t linesGiven_ = 0;
    std::size_t ruleBytes_ = 0;
    std::vector<std::string_view> notes_;
};

}  // namespace

RuleSections findRuleSections(std::string_view text) {
    if (!contains(text, kStart)) return {};
    Splitter splitter;
    splitter.found.rest.reserve(text.size() + 1);
    Lines lines(text);
    while (const auto line = lines.next()) {
        if (startsRule(trimmed(*line)) && splitter.found.ruleFiles.size() == kMaxRuleSections)
            lines.refuse(*line, fmt::format("there are too many rules: the limit is {}", kMaxRuleSections));
        splitter.add(*line);
    }
    splitter.releaseNotes();
    return splitter.found.ruleFiles.empty() ? RuleSections{} : std::move(splitter.found);
}

}  // namespace chromalife::formats
