// Rule files mean here what they mean to bgolly.
#include <gtest/gtest.h>

#include "core/rules/tables/rule_file.hpp"
#include "support/process.hpp"
#include "support/random_table.hpp"
#include "support/requirement.hpp"
#include "tables/sheet.hpp"

namespace chromalife::testing {
namespace {

std::string lettersOf(int states) {
    std::string letters;
    for (int state = 0; state < std::min(states, 25); ++state) letters += letterOf(state);
    return letters;
}

/// Uniform blocks seldom match a transition, so each is drawn from 0 and up to three other states.
int disagreementsIn(const RuleTable& rule, int blocks) {
    std::mt19937 random(1);
    int count = 0;
    for (int done = 0; done < blocks; ++done) {
        std::array<std::uint8_t, 4> palette{};
        std::generate(palette.begin() + 1, palette.end(), [&] { return random() % rule.states(); });
        const std::size_t used = 2 + random() % 3;
        StateBlock block;
        for (std::uint8_t& state : block) state = palette[random() % used];
        if (rule.tree.next(block) != rule.definition(block)) ++count;
    }
    return count;
}

TEST(GollysRules, CompileToTheirDefinitionsAndReadBack) {
    REQUIRE_OR_SKIP(std::filesystem::exists(kGollyRules), kNeedsGolly);
    int rules = 0;
    for (const auto& entry : std::filesystem::directory_iterator(kGollyRules)) {
        if (entry.path().extension() != ".rule") continue;
        SCOPED_TRACE(entry.path());
        const auto rule = readRuleFile(contentsOf(entry.path()));
        EXPECT_EQ(rule->name, entry.path().stem());
        EXPECT_EQ(disagreementsIn(*rule, 10'000), 0);
        const auto again = readRuleFile(rule->text);
        EXPECT_EQ(again->text, rule->text);
        EXPECT_EQ(again->legend, rule->legend);
        EXPECT_EQ(again->tree.branches, rule->tree.branches);
        ++rules;
    }
    EXPECT_GE(rules, 51);
}

TEST(GollysRules, EvolveAsInGolly) {
    REQUIRE_OR_SKIP(isInstalled("bgolly"), kNeedsGolly);
    std::mt19937 random(2);
    // Trees of four and eight neighbours that are not symmetric, then tables.
    for (const std::string name : {"Turmite_121181121020", "Sand-Margolus-emulated", "LifeOnTheSlope", "Langtons-Loops",
                                   "Codd", "Tempesti", "LifeHistory", "Worm-1040512"}) {
        const auto rule = readRuleFile(contentsOf(std::string(kGollyRules) + name + ".rule"));
        const Sheet soup = randomSheet(random, 30, "...AA" + lettersOf(rule->states()));
        EXPECT_EQ(stepped(soup, *rule, 3), steppedByGolly(soup, name, kGollyRules, 3)) << name;
    }
}

class RandomTables : public ::testing::TestWithParam<TableKind> {};

TEST_P(RandomTables, EvolveAsInGolly) {
    REQUIRE_OR_SKIP(isInstalled("bgolly"), kNeedsGolly);
    for (int states = 2; states <= 7; ++states) {
        const auto seed = static_cast<unsigned>(100 * GetParam().name().size() + states);
        const std::string text = randomTable(GetParam(), seed, states);
        SCOPED_TRACE(text);
        const ScratchFolder folder;
        folder.write("Random.rule", text);
        std::mt19937 random(seed);
        const Sheet soup = randomSheet(random, 24, lettersOf(states));
        const Sheet expected = steppedByGolly(soup, "Random", folder.path(), 2);
        EXPECT_EQ(stepped(soup, *readRuleFile(text), 2), expected);
        EXPECT_TRUE(states == 2 || (expected != soup && !expected.empty()));
    }
}

INSTANTIATE_TEST_SUITE_P(Each, RandomTables, ::testing::ValuesIn(kTableKinds),
                         [](const auto& kind) { return kind.param.name(); });

}  // namespace
}  // namespace chromalife::testing
