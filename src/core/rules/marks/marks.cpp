#include "core/rules/marks/marks.hpp"

#include <algorithm>
#include <list>
#include <mutex>

#include "core/rules/marks/kind.hpp"
#include "core/text.hpp"

namespace chromalife {
namespace {

const marks::Kind& kindOf(Marks marks) {
    switch (marks) {
        case Marks::Super: return marks::kSuper;
        case Marks::Investigator: return marks::kInvestigator;
        case Marks::History: break;
    }
    return marks::kHistory;
}

RuleTable makeMarkedTable(const BlockRule& base, const marks::Kind& kind, std::string name) {
    const BlockRule stored{base.neighbourhood, base.storedTable(0)};
    RuleTable table;
    table.name = std::move(name);
    table.description = kind.description;
    table.neighbourhood = base.neighbourhood;
    table.base = base;
    for (const marks::NamedState& state : kind.states) table.legend.push_back({std::string(state.name), state.colour});
    constexpr int kWall = 6;
    for (int state = 2; state < std::ssize(kind.states); ++state) {
        if (state == kWall || &kind == &marks::kInvestigator) table.activeMarks.push_back(state);
    }
    table.definition = [stored, next = kind.next](const StateBlock& block) { return next({stored, block}); };
    table.tree = marks::foldTree(stored, static_cast<int>(kind.states.size()), kind.watchOf);
    return table;
}

}  // namespace

std::string_view suffixOf(Marks marks) {
    return kindOf(marks).suffix;
}

std::optional<MarkedText> splitMarks(std::string_view rule) {
    const std::string lower = lowerCase(rule);
    for (const Marks marks : kAllMarks) {
        const std::string suffix = lowerCase(suffixOf(marks));
        if (rule.size() > suffix.size() && lower.ends_with(suffix))
            return MarkedText{rule.substr(0, rule.size() - suffix.size()), marks};
    }
    return std::nullopt;
}

std::shared_ptr<const RuleTable> markedTable(const BlockRule& base, Marks marks, std::string name) {
    struct Kept {
        Marks marks;
        std::shared_ptr<const RuleTable> table;
    };
    constexpr std::size_t kMostKept = 8;
    static std::mutex mutex;
    static std::list<Kept> kept;  // The last one asked for is first.

    const std::scoped_lock lock(mutex);
    const auto found = std::ranges::find_if(kept, [&](const Kept& each) {
        return each.marks == marks && each.table->base == base && each.table->name == name;
    });
    if (found != kept.end()) {
        kept.splice(kept.begin(), kept, found);
    } else {
        kept.push_front(
            {marks, std::make_shared<const RuleTable>(makeMarkedTable(base, kindOf(marks), std::move(name)))});
        if (kept.size() > kMostKept) kept.pop_back();
    }
    return kept.front().table;
}

}  // namespace chromalife
