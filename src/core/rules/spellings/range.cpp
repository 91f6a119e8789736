// Larger than Life (R5,C0,M1,S34..58,B34..45,NM or 5,34,45,34,58) and HROT (R2,C2,S6-9,12,B7-8,NN).
#include <fmt/core.h>

#include <map>

#include "core/rules/spellings/spelling.hpp"
#include "core/text.hpp"

namespace chromalife::spelling {
namespace {

/// In the order of RangeRule::Shape.
constexpr std::string_view kShapeLetters = "MNC";

/// What follows each letter, split at the commas: S2,4-5 has two items.
using Fields = std::map<char, std::vector<std::string>>;

std::vector<std::string> splitAtCommas(std::string_view text) {
    std::vector<std::string> items(1);
    for (const char c : lowerCase(text)) {
        if (c == ',') {
            items.emplace_back();
        } else {
            items.back() += c;
        }
    }
    return items;
}

char upper(char letter) {
    return static_cast<char>(letter - 'a' + 'A');
}

Fields fieldsOf(std::string_view text) {
    Fields fields;
    char letter = 'R';
    for (std::string item : splitAtCommas(text)) {
        if (!item.empty() && item[0] >= 'a' && item[0] <= 'z') {
            letter = upper(item[0]);
            item.erase(0, 1);
            if (std::string_view("RCMSBN").find(letter) == std::string_view::npos) {
                throw Mistake(fmt::format("has a part {}, but its parts are R, C, M, S, B and N", letter));
            }
            if (!fields.try_emplace(letter).second) throw Mistake(fmt::format("gives {} twice", letter));
        }
        if (!item.empty()) fields[letter].push_back(item);
    }
    for (const char needed : {'S', 'B'}) {
        if (!fields.contains(needed)) throw Mistake(fmt::format("lacks {}: write it like R2,C2,S6-9,B7-8", needed));
    }
    return fields;
}

int readNumber(const Fields& fields, char letter, int most, int usual) {
    const auto field = fields.find(letter);
    if (field == fields.end()) return usual;
    const auto number = field->second.size() == 1 ? parseInteger<int>(field->second[0]) : std::nullopt;
    const int least = letter == 'R' ? 1 : 0;
    if (letter == 'R' && number > most) {
        throw Mistake(fmt::format("has a radius of {}, but the largest that Chromalife runs is {}", *number, most));
    }
    if (!number || *number < least || *number > most) {
        throw Mistake(fmt::format("needs a number from {} to {} after {}", least, most, letter));
    }
    return *number;
}

RangeRule::Shape readShape(const Fields& fields) {
    const auto field = fields.find('N');
    if (field == fields.end()) return RangeRule::Shape::Square;
    const bool single = field->second.size() == 1 && field->second[0].size() == 1;
    const std::size_t shape = single ? lowerCase(kShapeLetters).find(field->second[0]) : std::string::npos;
    if (shape == std::string::npos) {
        throw Mistake("has a neighbourhood that Chromalife does not run: NM is a square, NN a diamond, NC a circle");
    }
    return static_cast<RangeRule::Shape>(shape);
}

/// `most` is the highest count that may be named, and `own` what the cell itself adds to each.
CountSpans readSpans(const std::vector<std::string>& items, int most, int own, int neighbours) {
    CountSpans spans;
    for (const std::string_view item : items) {
        const std::size_t dash = std::min(item.find('-'), item.find(".."));
        const auto least = parseInteger<int>(item.substr(0, dash));
        const auto last =
            dash == std::string::npos ? least : parseInteger<int>(item.substr(dash + (item[dash] == '-' ? 1 : 2)));
        if (!least || !last || *least > *last) {
            throw Mistake(fmt::format("has {} where a count or a rising range of counts should be", inQuotes(item)));
        }
        if (*last > most) throw Mistake(fmt::format("counts {} cells, but its neighbourhood has only {}", *last, most));
        const CountSpan span{std::max(*least - own, 0), std::min(*last - own, neighbours)};
        if (span.least <= span.most) spans.push_back(span);
    }
    std::ranges::sort(spans, {}, &CountSpan::least);
    CountSpans joined;
    for (const CountSpan span : spans) {
        if (joined.empty() || span.least > joined.back().most + 1) joined.push_back(span);
        joined.back().most = std::max(joined.back().most, span.most);
    }
    return joined;
}

std::optional<Rule> readFields(std::string_view text) {
    const bool startsWithRadius = text.find_first_of("Rr") == 0 && text.find_first_of("0123456789") == 1;
    if (!startsWithRadius || text.find(',') == std::string_view::npos) return std::nullopt;
    const Fields fields = fieldsOf(text);
    RangeRule rule{readNumber(fields, 'R', RangeRule::kLargestRadius, 1), readShape(fields)};
    const int own = readNumber(fields, 'M', 1, 0);
    const int neighbours = rule.neighbourCount();
    rule.birth = readSpans(fields.at('B'), neighbours + own, 0, neighbours);
    rule.survival = readSpans(fields.at('S'), neighbours + own, own, neighbours);
    return Rule{rule, std::max(readNumber(fields, 'C', Rule::kMostStates, 2), 2)};
}

/// Kellie Evans's five numbers.
std::optional<Rule> readEvans(std::string_view text) {
    if (text.find_first_not_of("0123456789,") != std::string_view::npos) return std::nullopt;
    const std::vector<std::string> n = splitAtCommas(text);
    if (n.size() == 1) return std::nullopt;
    if (n.size() != 5)
        throw Mistake("needs five numbers: radius, least and most for birth, least and most for survival");
    return readFields(fmt::format("R{},M1,B{}..{},S{}..{}", n[0], n[1], n[2], n[3], n[4]));
}

char letterOf(RangeRule::Shape shape) {
    return kShapeLetters[static_cast<std::size_t>(shape)];
}

std::optional<std::string> writeLargerThanLife(const Rule& whole) {
    const auto* rule = std::get_if<RangeRule>(&whole.family);
    if (rule == nullptr || rule->birth.size() != 1 || rule->survival.size() > 1) return std::nullopt;
    // The cell counts itself, so no survivor has a count of 0.
    const CountSpan survival = rule->survival.empty() ? CountSpan{-1, -1} : rule->survival[0];
    return fmt::format("R{},C{},M1,S{}..{},B{}..{},N{}", rule->range, whole.states == 2 ? 0 : whole.states,
                       survival.least + 1, survival.most + 1, rule->birth[0].least, rule->birth[0].most,
                       letterOf(rule->shape));
}

std::string writeSpans(const CountSpans& spans) {
    std::string text;
    for (const CountSpan span : spans) {
        text += fmt::format("{}{}", text.empty() ? "" : ",", span.least);
        if (span.most > span.least) text += fmt::format("-{}", span.most);
    }
    return text;
}

std::optional<std::string> writeHrot(const Rule& whole) {
    const auto* rule = std::get_if<RangeRule>(&whole.family);
    if (rule == nullptr) return std::nullopt;
    const std::string text =
        fmt::format("R{},C{},S{},B{}", rule->range, whole.states, writeSpans(rule->survival), writeSpans(rule->birth));
    return rule->shape == RangeRule::Shape::Square ? text : fmt::format("{},N{}", text, letterOf(rule->shape));
}

}  // namespace

const Spelling kLargerThanLife{readEvans, writeLargerThanLife};
const Spelling kHrot{readFields, writeHrot};

}  // namespace chromalife::spelling
