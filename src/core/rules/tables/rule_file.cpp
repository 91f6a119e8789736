#include "core/rules/tables/rule_file.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/rules/tables/legend.hpp"
#include "core/rules/tables/sections.hpp"
#include "core/rules/tables/table_compiler.hpp"
#include "core/rules/tables/table_interpreter.hpp"
#include "core/rules/tables/table_limits.hpp"
#include "core/rules/tables/tree_compiler.hpp"
#include "core/text.hpp"

namespace chromalife {
namespace {

using tables::Section;
using tables::SectionKind;
using tables::Sections;

/// Many authors write their prose as comments.
std::string firstParagraphOf(const Section& section) {
    std::string words;
    tables::RuleLines lines = section.lines();
    while (const std::optional<tables::RuleLine> line = lines.next()) {
        const std::size_t start = line->text.find_first_not_of("# \t");
        if (start != std::string_view::npos) {
            words.append(line->text.substr(start)) += ' ';
        } else if (!words.empty()) {
            break;
        }
    }
    return tables::onOneLine(words, tables::kMaxDescriptionBytes);
}

/// `Reading` makes what was `written` answer for a block.
template <typename Reading, typename Written>
void define(RuleTable& rule, Written written) {
    rule.neighbourhood = written.neighbourhood;
    rule.tree = tables::compile(written);
    rule.definition = [reading = std::make_shared<const Reading>(std::move(written))](const StateBlock& block) {
        return reading->next(block);
    };
}

}  // namespace

std::shared_ptr<const RuleTable> readRuleFile(std::string_view text) {
    const Sections sections(text);
    RuleTable rule{.name = std::string(tables::declaredName(text)), .description = firstParagraphOf(sections.rule())};
    const tables::RuleLine& heading = sections.rule().heading;
    if (!isRuleName(rule.name)) {
        heading.fail(fmt::format("@RULE needs a name of up to {} letters, digits, hyphens and underscores, not {}",
                                 tables::kMaxRuleNameBytes, inQuotes(rule.name)));
    }

    if (const Section* table = sections.find(SectionKind::Table)) {
        define<tables::TableInterpreter>(rule, tables::readTransitionTable(*table));
    } else if (const Section* tree = sections.find(SectionKind::Tree)) {
        define<tables::WrittenTree>(rule, tables::readWrittenTree(*tree));
    } else {
        heading.fail("the rule has neither an @TABLE nor an @TREE");
    }

    rule.legend.resize(rule.states());
    if (const Section* names = sections.find(SectionKind::Names)) tables::readStateNames(*names, rule.legend);
    if (const Section* colours = sections.find(SectionKind::Colours)) tables::readStateColours(*colours, rule.legend);
    if (const Section* soup = sections.find(SectionKind::Soup))
        rule.soupShares = tables::readSoupShares(*soup, rule.states());
    rule.text = sections.text();
    return std::make_shared<const RuleTable>(std::move(rule));
}

std::string ruleNameIn(std::string_view text) {
    const std::string_view name = tables::declaredName(text);
    return std::string(isRuleName(name) ? name : "");
}

bool isRuleName(std::string_view name) {
    const auto allowed = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
               std::string_view("-_+.'()").find(c) != std::string_view::npos;
    };
    return !name.empty() && name.size() <= tables::kMaxRuleNameBytes && std::ranges::all_of(name, allowed) &&
           !name.starts_with('.') && name.find("..") == std::string_view::npos;
}

std::string withSharedColours(std::string_view text, std::string_view sharedFileText) {
    const Sections own(text);
    const Sections shared(sharedFileText);
    std::string whole(text);
    for (const SectionKind kind : {SectionKind::Names, SectionKind::Colours}) {
        const Section* offered = shared.find(kind);
        if (offered != nullptr && own.find(kind) == nullptr) whole += '\n' + offered->text();
    }
    return whole;
}

}  // namespace chromalife
