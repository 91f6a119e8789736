#include "core/rule.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/named_rules.hpp"
#include "core/text.hpp"

namespace chromalife {
namespace {

constexpr auto kNone = std::string_view::npos;

bool consistsOf(std::string_view text, std::string_view alphabet) {
    return text.find_first_not_of(alphabet) == kNone;
}

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

/// Names the family of a lower-case rule that is well known but not Life-like, or returns nothing.
std::string_view foreignFamily(std::string_view rule) {
    if (rule.starts_with("map") && rule.size() >= 9) return "a MAP rule";
    if (rule.find_first_of("0123456789") == kNone) return {};
    if (rule.front() == 'w' && consistsOf(rule.substr(1), "0123456789")) return "a one-dimensional rule";
    if (rule.find(',') != kNone && (isDigit(rule[0]) || (rule[0] == 'r' && isDigit(rule[1])))) {
        return std::ranges::count(rule, ',') >= 3 ? "a Larger than Life rule" : "";
    }
    if (!consistsOf(rule, "0123456789/_-bsghvceaiknjqrytwzomp")) return {};
    if (std::ranges::count(rule, '/') == 2 || (rule[0] == 'g' && isDigit(rule[1]))) return "a Generations rule";
    if (!isDigit(rule[0]) && rule[0] != '/' && rule[0] != 'b' && rule[0] != 's') return {};
    if (rule.back() == 'h') return "a hexagonal rule";
    if (rule.back() == 'v') return "a von Neumann rule";
    for (std::size_t i = 1; i < rule.size(); ++i) {
        if (isDigit(rule[i - 1]) && consistsOf(rule.substr(i, 1), "-ceaiknjqrytwz")) return "a non-totalistic rule";
    }
    return {};
}

[[noreturn]] void refuseUnknown(std::string_view original) {
    throw InputError(
        fmt::format("unknown rule {}: write it like B3/S23 or 23/3, or use a name from 'chromalife list rules'",
                    inQuotes(original)));
}

std::uint16_t countMask(std::string_view digits, std::string_view original) {
    if (!consistsOf(digits, "0123456789")) refuseUnknown(original);
    if (digits.find('9') != kNone) {
        throw InputError(fmt::format("the rule {} counts 9 neighbours, but a cell has only 8", inQuotes(original)));
    }
    unsigned mask = 0;
    for (const char digit : digits) mask |= 1U << static_cast<unsigned>(digit - '0');
    return static_cast<std::uint16_t>(mask);
}

Rule parseCounts(std::string_view rule, std::string_view original) {
    const std::size_t slash = rule.find('/');
    const std::size_t split = slash != kNone ? slash : std::min(rule.find_first_of("bs", 1), rule.size());
    std::string_view first = rule.substr(0, split);
    std::string_view second = rule.substr(slash != kNone ? split + 1 : split);
    if (slash == kNone && !first.starts_with('b') && !first.starts_with('s')) refuseUnknown(original);

    // Bare digits give survival first; a letter on either half decides for both.
    const bool birthFirst = first.starts_with('b') || second.starts_with('s');
    std::string_view birth = birthFirst ? first : second;
    std::string_view survival = birthFirst ? second : first;
    if (birth.starts_with('b')) birth.remove_prefix(1);
    if (survival.starts_with('s')) survival.remove_prefix(1);
    return {countMask(birth, original), countMask(survival, original)};
}

}  // namespace

RuleText splitRuleText(std::string_view text) {
    const std::size_t colon = text.find(':');
    if (colon == kNone) return {trimmed(text), std::nullopt};
    return {trimmed(text.substr(0, colon)), trimmed(text.substr(colon + 1))};
}

Rule parseRule(std::string_view text) {
    std::string compact = lowerCase(text);
    std::erase_if(compact, [](char c) { return c == ' ' || c == '\t'; });
    if (compact.empty()) throw InputError("the rule is empty: write it like B3/S23");
    if (const NamedRule* named = findNamedRule(text)) return named->rule;

    if (const std::string_view family = foreignFamily(compact); !family.empty()) {
        throw InputError(fmt::format("{} is {}, and Chromalife runs only B/S rules", inQuotes(text), family));
    }
    const Rule rule = parseCounts(compact, text);
    if (rule.bornWith(0)) {
        throw InputError(fmt::format("the rule {} has B0 (birth with no neighbours), which Chromalife does not run",
                                     inQuotes(text)));
    }
    return rule;
}

std::string toString(Rule rule) {
    std::string birth = "B";
    std::string survival = "/S";
    for (int count = 0; count <= 8; ++count) {
        if (rule.bornWith(count)) birth += static_cast<char>('0' + count);
        if (rule.survivesWith(count)) survival += static_cast<char>('0' + count);
    }
    return birth + survival;
}

}  // namespace chromalife
