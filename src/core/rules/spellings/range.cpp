// Larger than Life (R5,C0,M1,S34..58,B34..45,NM or 5,34,45,34,58) and HROT (R2,C2,S6-9,12,B7-8,NN).
#include <fmt/core.h>

#include <map>

#include "core/rules/spellings/range_neighbourhood.hpp"
#include "core/rules/spellings/spelling.hpp"
#include "core/text.hpp"

namespace chromalife::spelling {
namespace {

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

/// Whether what follows the fields so far are the weights of states, whose first digit may look like a part's letter.
bool awaitsStateWeights(const Fields& fields, char letter) {
    if (letter != 'N' || !fields.contains('S') || !fields.contains('B')) return false;
    return fields.at('N').size() == 1 && fields.at('N')[0].starts_with('w');
}

Fields fieldsOf(std::string_view text) {
    Fields fields;
    char letter = 'R';
    for (std::string item : splitAtCommas(text)) {
        if (!item.empty() && item[0] >= 'a' && item[0] <= 'z' && !awaitsStateWeights(fields, letter)) {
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
    const int number = field->second.size() == 1 ? parseInteger<int>(field->second[0]).value_or(-1) : -1;
    const int least = letter == 'R' ? 1 : 0;
    if (letter == 'R' && number > most) {
        throw Mistake(fmt::format("has a radius of {}, but the largest that Chromalife runs is {}", number, most));
    }
    if (number < least || number > most) {
        throw Mistake(fmt::format("needs a number from {} to {} after {}", least, most, letter));
    }
    return number;
}

/// `most` is the highest count that may be named, `own` what M1 adds to each, and `largest` the highest without that.
CountSpans readSpans(const std::vector<std::string>& items, int most, int own, int largest) {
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
        const CountSpan span{std::max(*least - own, 0), std::min(*last - own, largest)};
        if (span.least <= span.most) spans.push_back(span);
    }
    std::ranges::sort(spans, {}, &CountSpan::least);
    CountSpans joined;
    for (const CountSpan span : spans) {
        if (joined.empty() || span.least > joined.back().most + 1) joined.push_back(span);
        joined.back().most = std::max(joined.back().most, span.most);
    }
    if (joined.size() > RangeRule::kMostSpans) {
        throw Mistake(fmt::format("has a list of more than {} separate ranges", withCommas(RangeRule::kMostSpans)));
    }
    return joined;
}

std::optional<Rule> readFields(std::string_view text) {
    const bool startsWithRadius = text.find_first_of("Rr") == 0 && text.find_first_of("0123456789") == 1;
    if (!startsWithRadius || text.find(',') == std::string_view::npos) return std::nullopt;
    const Fields fields = fieldsOf(text);
    RangeRule rule{readNumber(fields, 'R', RangeRule::kLargestRadius, 1)};
    const int states = std::max(readNumber(fields, 'C', Rule::kMostStates, 2), 2);
    if (fields.contains('N')) readNeighbourhood(fields.at('N'), states, rule);
    const int middle = readNumber(fields, 'M', 1, 0);
    // As in Golly, a rule that spells out the weight of the middle takes no notice of M.
    const int own = rule.shape == RangeRule::Shape::Weighted ? 0 : middle;
    const int largest = rule.largestCount();
    rule.birth = readSpans(fields.at('B'), largest + middle, 0, largest);
    rule.survival = readSpans(fields.at('S'), largest + middle, own, largest);
    return Rule{rule, states};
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

std::optional<std::string> writeLargerThanLife(const Rule& whole) {
    const auto* rule = std::get_if<RangeRule>(&whole.family);
    if (rule == nullptr || rule->birth.size() != 1 || rule->survival.size() > 1) return std::nullopt;
    // This spelling is for the sake of Golly 3, which has only the first three shapes.
    if (rule->shape > RangeRule::Shape::Circle) return std::nullopt;
    // The cell counts itself, so no survivor has a count of 0.
    const CountSpan survival = rule->survival.empty() ? CountSpan{-1, -1} : rule->survival[0];
    return fmt::format("R{},C{},M1,S{}..{},B{}..{},N{}", rule->range, whole.states == 2 ? 0 : whole.states,
                       survival.least + 1, survival.most + 1, rule->birth[0].least, rule->birth[0].most,
                       writeNeighbourhood(*rule));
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
    return rule->shape == RangeRule::Shape::Square ? text : fmt::format("{},N{}", text, writeNeighbourhood(*rule));
}

}  // namespace

const Spelling kLargerThanLife{readEvans, writeLargerThanLife};
const Spelling kHrot{readFields, writeHrot};

}  // namespace chromalife::spelling
