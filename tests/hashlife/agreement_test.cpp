// HashLife against the reference, in every kind of rule that it runs.
#include <hwy/targets.h>

#include <bit>

#include "hashlife/stepping.hpp"

namespace chromalife::testing {
namespace {

using hashlife::Stepper;

void expectSoupAgrees(const Rule& rule, unsigned seed, std::initializer_list<std::uint64_t> goals) {
    Stepper stepper(rule, {.threads = 2});
    expectAgreement(stepper, rule, {Quadtree(seededSoup(seed, 40, rule.states))}, goals);
}

Rule randomCountingRule(std::mt19937& random, Neighbourhood neighbourhood, bool birthFromNothing) {
    const auto birth = static_cast<std::uint16_t>((random() & 0x1feU) | (birthFromNothing ? 1 : 0));
    return {BlockRule::counting({birth, static_cast<std::uint16_t>(random() & 0x1ffU)}, neighbourhood)};
}

Rule randomMapRule(std::mt19937& random, bool birthFromNothing) {
    BlockRule rule;
    for (unsigned block = 1; block < BlockRule::kBlocks; ++block) rule.table[block] = random() % 2 == 0;
    rule.table[0] = birthFromNothing;
    return {rule};
}

TEST(HashLifeAgreement, NamedRulesAtAwkwardCounts) {
    unsigned seed = 0;
    for (const char* rule : {"B3/S23", "B36/S23", "B3678/S34678", "B2-a/S12", "B3/S2-i34q", "B2/S34H", "B3/S123V",
                             "B0123478/S01234678", "B3/S23/C5"}) {
        expectSoupAgrees(parseRule(rule), ++seed, {1, 63, 1000});
    }
}

TEST(HashLifeAgreement, RandomCountingRules) {
    std::mt19937 random(1);
    for (const auto neighbourhood : {Neighbourhood::Moore, Neighbourhood::Hexagonal, Neighbourhood::VonNeumann}) {
        for (unsigned seed = 0; seed < 12; ++seed)
            expectSoupAgrees(randomCountingRule(random, neighbourhood, seed % 3 == 0), seed, {1, 63, 64, 131});
    }
}

TEST(HashLifeAgreement, RandomMapRules) {
    std::mt19937 random(2);
    for (unsigned seed = 0; seed < 8; ++seed)
        expectSoupAgrees(randomMapRule(random, seed % 2 == 0), seed, {1, 63, 130});
}

TEST(HashLifeAgreement, RandomRulesAfterAThousandGenerations) {
    // With no birth on fewer than three neighbours a soup spreads slowly, and the reference can keep up.
    std::mt19937 random(3);
    for (unsigned seed = 0; seed < 6; ++seed) {
        Rule rule =
            seed % 2 == 0 ? randomMapRule(random, false) : randomCountingRule(random, Neighbourhood::Moore, false);
        BlockRule::Table& table = std::get<BlockRule>(rule.family).table;
        for (unsigned block = 0; block < BlockRule::kBlocks; ++block)
            table[block] = table[block] && std::popcount(block) >= 3;
        rule.states = 2 + static_cast<int>(seed / 4);
        expectSoupAgrees(rule, seed, {1, 63, 1000});
    }
}

TEST(HashLifeAgreement, GenerationsWithEveryNumberOfPlanes) {
    std::mt19937 random(4);
    for (const int states : {3, 4, 5, 8, 9, 21, 64, 100, 255, 256}) {
        Rule rule =
            states % 4 == 1 ? randomMapRule(random, false) : randomCountingRule(random, Neighbourhood::Moore, false);
        rule.states = states;
        expectSoupAgrees(rule, states, {1, 63, 100});
    }
}

TEST(HashLifeAgreement, AnAlternatingRuleFromEitherParity) {
    const Rule rule = parseRule("B017/S1");
    ASSERT_TRUE(rule.alternates());
    const Quadtree soup(seededSoup(5, 30));
    // One stepper, so that a result of one parity would be met by the other.
    Stepper stepper(rule);
    for (const std::uint64_t first : {0, 1})
        expectAgreement(stepper, rule, {soup, first}, {first + 64, first + 128, 199});
}

TEST(HashLifeAgreement, AnyNumberOfThreads) {
    const Rule rule;
    const hashlife::State soup{Quadtree(seededSoup(6, 200))};
    const Quadtree expected = byReference(rule, soup, 1000).cells;
    for (const int threads : {1, 2, 8})
        EXPECT_EQ(Stepper(rule, {.threads = threads}).advance(soup, 1000, kNoTimeLimit).cells, expected) << threads;
}

TEST(HashLifeAgreement, EverySimdTarget) {
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        SCOPED_TRACE(hwy::TargetName(target));
        hwy::SetSupportedTargetsForTest(target);
        for (const char* rule : {"B3/S23", "B38/S0248", "B2-a/S12", "B017/S1", "B2/S345/C4", "B2a/S1e2/C21"})
            expectSoupAgrees(parseRule(rule), 7, {1, 63, 100});
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(HashLifeAgreement, StatesThatTheRuleLacksAreDead) {
    const Quadtree soup(seededSoup(8, 30, 7));
    EXPECT_EQ(Stepper(Rule()).advance({soup}, 9, kNoTimeLimit).cells,
              byReference(Rule(), {soup.withStatesBelow(2)}, 9).cells);
}

}  // namespace
}  // namespace chromalife::testing
