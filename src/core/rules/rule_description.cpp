#include "core/rules/rule_description.hpp"

#include <fmt/core.h>

#include <array>

#include "core/rules/range_shapes.hpp"

namespace chromalife {
namespace {

RuleKind kindOfFamily(const BlockRule& rule, int states) {
    if (rule.neighbourhood != Neighbourhood::Moore) return RuleKind::FewerNeighbours;
    if (states > 2) return RuleKind::Generations;
    return rule.counts() ? RuleKind::LifeLike : RuleKind::NonTotalistic;
}

RuleKind kindOfFamily(const RangeRule& /*rule*/, int /*states*/) {
    return RuleKind::LargerThanLife;
}

RuleKind kindOfFamily(const TableRule& /*rule*/, int /*states*/) {
    return RuleKind::Table;
}

CountSpans spansOf(unsigned mask) {
    CountSpans spans;
    for (int count = 0; mask >> count != 0; ++count) {
        if ((mask >> count & 1U) == 0) continue;
        if (spans.empty() || spans.back().most + 1 < count) spans.push_back({count, count});
        spans.back().most = count;
    }
    return spans;
}

/// Such as "2, 3 or 6 to 8".
std::string inWords(const CountSpans& spans) {
    constexpr std::size_t kMostListed = 6;
    std::vector<std::string> items;
    for (const auto [least, most] : spans) {
        items.push_back(most > least + 1 ? fmt::format("{} to {}", least, most) : std::to_string(least));
        if (most == least + 1) items.push_back(std::to_string(most));
    }
    if (items.size() > kMostListed) {
        items.resize(kMostListed);
        items.back() = "certain higher counts";
    }
    std::string text;
    for (const std::string& item : items) {
        if (!text.empty()) text += &item == &items.back() ? " or " : ", ";
        text += item;
    }
    return text;
}

std::string describeCounts(const CountSpans& birth, const CountSpans& survival, std::string_view neighbours) {
    return fmt::format("Of {}, {} and {}.", neighbours,
                       birth.empty() ? "none bring a birth" : inWords(birth) + " bring a birth",
                       survival.empty() ? "no cell survives" : inWords(survival) + " keep a cell alive");
}

std::string describeFamily(const BlockRule& rule) {
    if (const std::optional<int> number = rule.wolframNumber(); number && *number != 0) {
        return fmt::format(
            "Wolfram's one-dimensional rule {}: the three cells above a cell decide its birth, and none dies.",
            *number);
    }
    // In the order of Neighbourhood.
    constexpr std::array kNeighbours{"8 neighbours", "a hexagon's 6 neighbours", "the 4 nearest neighbours"};
    const std::string_view neighbours = kNeighbours[static_cast<std::size_t>(rule.neighbourhood)];
    const std::optional<Counts> counts = rule.counts();
    std::string text = counts ? describeCounts(spansOf(counts->birth), spansOf(counts->survival), neighbours)
                              : fmt::format("It matters which of {} are alive, not just how many.", neighbours);
    if (!rule.table[0]) return text;
    return text + (rule.alternates() ? " Odd generations are shown inverted." : " The world is shown inverted.");
}

std::string describeFamily(const RangeRule& rule) {
    const RangeShape& shape = shapeOf(rule);
    const std::string neighbours =
        fmt::format("{} neighbours in {} of radius {}", rule.neighbourCount(), shape.noun, rule.range);
    if (!shape.weighted()) return describeCounts(rule.birth, rule.survival, neighbours);
    return describeCounts(rule.birth, rule.survival,
                          fmt::format("the sums over a cell and its {}{}", neighbours,
                                      rule.stateWeights.empty() ? "" : ", weighed by state too"));
}

std::string describeFamily(const TableRule& rule) {
    if (!rule.table->description.empty()) return rule.table->description;
    return fmt::format("A rule table with {} states.", rule.table->states());
}

}  // namespace

RuleKind kindOf(const Rule& rule) {
    return std::visit([&](const auto& family) { return kindOfFamily(family, rule.states); }, rule.family);
}

std::string_view titleOf(RuleKind kind) {
    constexpr std::array kTitles{"Life-like",        "Non-totalistic", "Generations", "Hexagonal and von Neumann",
                                 "Larger than Life", "Rule tables"};
    return kTitles[static_cast<std::size_t>(kind)];
}

std::string nameOfState(const Rule& rule, int state) {
    if (rule.table() == nullptr && state <= 1) return state == 0 ? "Dead" : "Alive";
    std::string name = rule.table() != nullptr ? rule.table()->legend.at(state).name : "";
    if (name.empty()) return fmt::format("State {}", state);
    if (name.front() >= 'a' && name.front() <= 'z') name.front() += 'A' - 'a';
    return name;
}

std::string describe(const Rule& rule) {
    std::string text = std::visit([](const auto& family) { return describeFamily(family); }, rule.family);
    if (rule.states == 2 || rule.table() != nullptr) return text;
    return fmt::format("{} Dying takes {} generation{}.", text, rule.states - 2, rule.states == 3 ? "" : "s");
}

}  // namespace chromalife
