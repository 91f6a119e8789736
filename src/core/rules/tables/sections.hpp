#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/rules/tables/rule_lines.hpp"

namespace chromalife::tables {

enum class SectionKind { Rule, Table, Tree, Names, Colours, Soup, Other };

/// A line that starts with @, and what follows up to the next.
struct Section {
    SectionKind kind = SectionKind::Other;
    RuleLine heading;
    std::string_view body;

    RuleLines lines() const { return {body, heading.number + 1}; }
    /// The heading and the body, with LF after each line and no blanks before it.
    std::string text() const;
};

/// The name on the @RULE line, valid or not. Only blank lines and comments may come before that line.
std::string_view declaredName(std::string_view text);

/// The sections of a .rule file that count: the first of each known kind, and of @TABLE and @TREE only the earlier.
class Sections {
public:
    /// It refers to `text`. Throws InputError if that is too long, or does not start with @RULE.
    explicit Sections(std::string_view text);

    const Section& rule() const { return sections_.front(); }
    /// Null if there is none.
    const Section* find(SectionKind kind) const;
    /// A file of these alone, in their order. It is no longer than the one that they came from.
    std::string text() const;

private:
    bool wants(SectionKind kind) const;

    std::vector<Section> sections_;
};

}  // namespace chromalife::tables
