// A table is written as its name. The only ones that a name alone defines are those with marks: B36/S23History.
#include "core/rules/marks/marks.hpp"
#include "core/rules/named_rules.hpp"
#include "core/rules/spellings/spelling.hpp"
#include "core/text.hpp"

namespace chromalife::spelling {
namespace {

std::optional<Rule> stemIn(std::string_view text, Marks marks) {
    if (marks == Marks::Investigator && lowerCase(text) == "state") return Rule{};
    if (const NamedRule* named = findNamedRule(text); named && text.find('/') == std::string_view::npos)
        return named->rule();
    return read(text);
}

std::optional<Rule> readMarked(std::string_view text) {
    const std::optional<MarkedText> parts = splitMarks(text);
    if (!parts) return std::nullopt;
    const std::string_view suffix = suffixOf(parts->marks);
    if (lowerCase(parts->stem).find(lowerCase(suffix)) != std::string::npos) return std::nullopt;
    const std::optional<Rule> stem = stemIn(parts->stem, parts->marks);
    if (!stem) return std::nullopt;
    const auto* base = std::get_if<BlockRule>(&stem->family);
    if (base == nullptr || stem->states != 2 || base->alternates()) {
        throw Mistake(std::string("has ").append(suffix) +
                      ", which goes only with a two-state 3x3 rule whose background does not flash");
    }
    const std::string name = (*stem == Rule{} ? "Life" : toString(*stem)).append(suffix);
    return Rule::of(markedTable(*base, parts->marks, name));
}

std::optional<std::string> writeName(const Rule& rule) {
    return rule.table() != nullptr ? std::optional(rule.table()->name) : std::nullopt;
}

}  // namespace

const Spelling kTable{readMarked, writeName};

}  // namespace chromalife::spelling
