#include "core/rules/rule.hpp"

#include <fmt/core.h>

#include <array>
#include <numeric>
#include <stdexcept>

#include "core/advice.hpp"
#include "core/grid.hpp"
#include "core/rules/named_rules.hpp"
#include "core/rules/spellings/spelling.hpp"
#include "core/text.hpp"

namespace chromalife {
namespace {

/// The first that can write a rule gives its canonical spelling.
constexpr std::array kSpellings{&spelling::kTable,  &spelling::kBirthSurvival,  &spelling::kWolfram,
                                &spelling::kMap,    &spelling::kLargerThanLife, &spelling::kHrot,
                                &spelling::kRefused};

std::string withoutBlanks(std::string_view text) {
    std::string compact(text);
    std::erase_if(compact, [](char c) { return c == ' ' || c == '\t'; });
    return compact;
}

[[noreturn]] void refuseUnknown(std::string_view text) {
    throw AdvisedError(fmt::format("unknown rule {}: write it like B3/S23, or use a name", inQuotes(text)),
                       "'chromalife list rules' has the names");
}

}  // namespace

Rule Rule::of(std::shared_ptr<const RuleTable> table) {
    const int states = table->states();
    return {TableRule{std::move(table)}, states};
}

const RuleTable* Rule::table() const {
    const auto* rule = std::get_if<TableRule>(&family);
    return rule != nullptr ? rule->table.get() : nullptr;
}

Rule Rule::withoutMarks() const {
    const RuleTable* marked = table();
    return marked != nullptr && marked->base ? Rule{*marked->base} : *this;
}

LiveStates Rule::liveStates() const {
    if (table() == nullptr) return LiveStates::First;
    return hasMarks() ? LiveStates::Odd : LiveStates::All;
}

int Rule::radius() const {
    return std::visit([](const auto& rule) { return rule.radius(); }, family);
}

bool Rule::covers(Point offset) const {
    return std::visit([&](const auto& rule) { return rule.covers(offset); }, family);
}

bool Rule::alternates() const {
    return std::visit([](const auto& rule) { return rule.alternates(); }, family);
}

bool Rule::livesNext(std::uint64_t generation, const std::function<bool(Point)>& aliveAt) const {
    return std::visit([&](const auto& rule) { return rule.livesNext(generation, aliveAt); }, family);
}

bool Rule::hexagonal() const {
    if (table() != nullptr) return table()->neighbourhood == Neighbourhood::Hexagonal;
    if (const auto* wide = std::get_if<RangeRule>(&family)) return wide->hexagonal();
    const auto* block = std::get_if<BlockRule>(&family);
    return block != nullptr && block->neighbourhood == Neighbourhood::Hexagonal;
}

int spelling::readStates(std::string_view digits) {
    const std::optional<int> states = parseInteger<int>(digits);
    if (!states || *states < 2 || *states > Rule::kMostStates) {
        throw Mistake(fmt::format("has {} for its number of states, which must be from 2 to {}", inQuotes(digits),
                                  Rule::kMostStates));
    }
    return *states;
}

RuleText splitRuleText(std::string_view text) {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos) return {trimmed(text), std::nullopt};
    return {trimmed(text.substr(0, colon)), trimmed(text.substr(colon + 1))};
}

std::optional<Rule> spelling::read(std::string_view compact) {
    for (const Spelling* spelling : kSpellings) {
        std::optional<Rule> rule = spelling->read(compact);
        if (!rule) continue;
        if (rule->states > 2 && std::holds_alternative<BlockRule>(rule->family) &&
            std::get<BlockRule>(rule->family).table[0]) {
            throw Mistake("has B0 (birth with no neighbours), which cannot go with more than two states");
        }
        return rule;
    }
    return std::nullopt;
}

std::optional<Rule> spelledRule(std::string_view text) {
    if (lowerCase(text) == "life") return Rule{};
    try {
        return spelling::read(withoutBlanks(text));
    } catch (const spelling::Mistake&) {
        return std::nullopt;
    }
}

Rule parseRule(std::string_view text) {
    const std::string compact = withoutBlanks(text);
    if (compact.empty()) throw InputError("the rule is empty: write it like B3/S23");
    if (lowerCase(compact).starts_with("3d") && compact.find('/') != std::string::npos) {
        throw InputError(fmt::format("{} is a three-dimensional rule, which Chromalife does not run", inQuotes(text)));
    }
    std::optional<std::string> mistake;
    try {
        if (std::optional<Rule> rule = spelling::read(compact)) return *std::move(rule);
    } catch (const spelling::Mistake& found) {
        mistake = found.what();
    }
    if (const NamedRule* named = findNamedRule(text)) return named->rule();
    if (mistake) throw InputError(fmt::format("the rule {} {}", inQuotes(text), *mistake));
    refuseUnknown(text);
}

std::string toString(const Rule& rule) {
    for (const spelling::Spelling* spelling : kSpellings) {
        if (std::optional<std::string> text = spelling->write(rule)) return *std::move(text);
    }
    throw std::logic_error("a rule family has no spelling");
}

StateMap sownStates(const Rule& rule) {
    std::vector<int> shares(rule.liveStates() == LiveStates::All ? rule.states : 2, 1);
    if (rule.table() != nullptr && !rule.table()->soupShares.empty()) shares = rule.table()->soupShares;
    shares.front() = 0;
    std::partial_sum(shares.begin(), shares.end(), shares.begin());
    StateMap map{};
    for (int byte = 0; byte < std::ssize(map); ++byte) {
        const auto place = static_cast<int>(byte * shares.back() / std::ssize(map));
        map[byte] = static_cast<std::uint8_t>(std::ranges::upper_bound(shares, place) - shares.begin());
    }
    return map;
}

void checkRuleOnGrid(const Rule& rule, const Grid& grid) {
    if (const auto* table = std::get_if<TableRule>(&rule.family); table && table->fillsEmptySpace() && !grid.finite()) {
        throw AdvisedError(
            fmt::format("the rule {} brings empty space to life, which needs a finite grid", toString(rule)),
            "give one with --size");
    }
    const auto* wide = std::get_if<RangeRule>(&rule.family);
    if (wide == nullptr) return;
    if (grid.twisted()) {
        throw InputError(fmt::format("Larger than Life and HROT rules do not run on a shifted or twisted grid ({})",
                                     gridSuffix(grid)));
    }
    if (includes(wide->birth, wide->emptyCount()) && !grid.finite()) {
        throw AdvisedError(
            fmt::format("the rule {} has birth with no neighbours, which needs a finite grid", toString(rule)),
            "give one with --size");
    }
}

}  // namespace chromalife
