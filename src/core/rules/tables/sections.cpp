#include "core/rules/tables/sections.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "core/rules/tables/table_limits.hpp"
#include "core/text.hpp"

namespace chromalife::tables {
namespace {

constexpr auto kHeadings = std::to_array<std::pair<std::string_view, SectionKind>>({
    {"@table", SectionKind::Table},
    {"@tree", SectionKind::Tree},
    {"@names", SectionKind::Names},
    {"@colors", SectionKind::Colours},
    {"@colours", SectionKind::Colours},
    {"@soup", SectionKind::Soup},
});

/// The kind of section that a line starts, if it starts one. In prose, "@someone" is just a word.
std::optional<SectionKind> kindStartedBy(const RuleLine& line, bool inProse) {
    std::string_view content = line.content();
    if (!content.starts_with('@')) return std::nullopt;
    const std::string_view word = takeWord(content);
    const std::string lower = lowerCase(word);
    if (lower == "@rule") return SectionKind::Rule;
    for (const auto& [heading, kind] : kHeadings) {
        if (lower == heading && content.empty()) return kind;
    }
    const bool inCapitals =
        word.size() > 1 && std::all_of(word.begin() + 1, word.end(), [](char c) { return c >= 'A' && c <= 'Z'; });
    if (inProse && !(inCapitals && content.empty())) return std::nullopt;
    return SectionKind::Other;
}

RuleLines linesOfFile(std::string_view text) {
    constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
    if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
    return {text, 1};
}

RuleLine firstWithContent(RuleLines& lines) {
    while (const std::optional<RuleLine> line = lines.next()) {
        if (!line->content().empty()) return *line;
    }
    return {.number = 1};
}

}  // namespace

std::string Section::text() const {
    std::string all = fmt::format("{}\n", trimmed(heading.text));
    RuleLines rest = lines();
    while (const std::optional<RuleLine> line = rest.next()) {
        all.append(line->text.substr(0, line->text.find_last_not_of(" \t") + 1)) += '\n';
    }
    return all;
}

std::string_view declaredName(std::string_view text) {
    RuleLines lines = linesOfFile(text);
    std::string_view content = firstWithContent(lines).content();
    return lowerCase(takeWord(content)) == "@rule" ? takeWord(content) : std::string_view();
}

Sections::Sections(std::string_view text) {
    // The end of the last line is free, since text() may add it.
    if (text.size() - (text.ends_with('\n') ? 1 : 0) > kMaxRuleFileBytes) {
        throw InputError(
            fmt::format("the rule file is too long: the limit is {} bytes", withCommas(kMaxRuleFileBytes)));
    }
    RuleLines lines = linesOfFile(text);
    Section open{SectionKind::Rule, firstWithContent(lines), lines.rest()};
    if (kindStartedBy(open.heading, false) != SectionKind::Rule) {
        open.heading.fail("a rule file starts with @RULE and the rule's name");
    }
    while (const std::optional<RuleLine> line = lines.next()) {
        const std::optional<SectionKind> kind = kindStartedBy(*line, open.kind == SectionKind::Rule);
        if (!kind) continue;
        open.body = {open.body.data(), line->text.data()};
        if (wants(open.kind)) sections_.push_back(open);
        // What follows belongs to another rule.
        if (*kind == SectionKind::Rule) return;
        open = {*kind, *line, lines.rest()};
    }
    if (wants(open.kind)) sections_.push_back(open);
}

const Section* Sections::find(SectionKind kind) const {
    const auto found = std::ranges::find(sections_, kind, &Section::kind);
    return found == sections_.end() ? nullptr : &*found;
}

std::string Sections::text() const {
    std::string all;
    for (const Section& section : sections_) all += section.text();
    all.resize(all.find_last_not_of('\n') + 1);
    return all + '\n';
}

bool Sections::wants(SectionKind kind) const {
    if (kind == SectionKind::Table || kind == SectionKind::Tree) {
        return find(SectionKind::Table) == nullptr && find(SectionKind::Tree) == nullptr;
    }
    return kind != SectionKind::Other && find(kind) == nullptr;
}

}  // namespace chromalife::tables
