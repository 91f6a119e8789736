#include "core/rules/named_rules.hpp"

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "core/rules/rule_description.hpp"
#include "reference/reference_engine.hpp"

namespace chromalife {
namespace {

TEST(NamedRules, EachIsLivelyAtItsOwnDensity) {
    constexpr Size kSize{200, 120};
    for (const NamedRule& named : namedRules()) {
        for (const std::uint64_t seed : {1U, 2U}) {
            const auto engine = reference::makeEngine({Edges::Wrap, kSize}, {.rule = named.rule(), .seed = seed});
            engine->sow({kSize, named.density});
            engine->step(70);
            const CellMap before = engine->read(kWholePlane, Detail::Cells);
            // Blinkers and the other common oscillators are back where they were by then. An ant needs longer.
            engine->step(named.rule().table() != nullptr ? 1001 : 12);
            const CellMap after = engine->read(kWholePlane, Detail::Cells);
            int changed = 0;
            forEachCellOf(Rect::centred(kSize),
                          [&](Point cell) { changed += before.stateAt(cell) != after.stateAt(cell) ? 1 : 0; });
            EXPECT_GT(changed, kSize.area() / 200) << named.name << " from seed " << seed;
        }
    }
}

TEST(NamedRules, EveryKindHasSeveralWhichStandTogether) {
    const auto kind = [](const NamedRule& named) { return kindOf(named.rule()); };
    EXPECT_GE(namedRules().size(), 40U);
    EXPECT_TRUE(std::ranges::is_sorted(namedRules(), {}, kind));
    std::map<RuleKind, int> counts;
    for (const NamedRule& named : namedRules()) ++counts[kind(named)];
    EXPECT_EQ(counts.size(), 6U);
    for (const auto& [each, count] : counts) EXPECT_GE(count, 5) << static_cast<int>(each);
}

TEST(NamedRules, AnyRuleIsPutInWords) {
    const auto words = [](const char* text) { return describe(parseRule(text)); };
    EXPECT_EQ(words("B3678/S23"), "Of 8 neighbours, 3 or 6 to 8 bring a birth and 2 or 3 keep a cell alive.");
    EXPECT_EQ(words("/2/3H"),
              "Of a hexagon's 6 neighbours, 2 bring a birth and no cell survives. Dying takes 1 generation.");
    EXPECT_EQ(words("R2,C4,M1,S4..6,B5..7,NN"),
              "Of 12 neighbours in a diamond of radius 2, 5 to 7 bring a birth and 3 to 5 keep a cell alive. "
              "Dying takes 2 generations.");
    EXPECT_EQ(words("B02-a/S1"),
              "It matters which of 8 neighbours are alive, not just how many. Odd generations are shown inverted.");
}

}  // namespace
}  // namespace chromalife
