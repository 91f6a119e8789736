// Collecting garbage, and running out of memory.
#include "hashlife/stepping.hpp"

namespace chromalife::testing {
namespace {

using hashlife::State;
using hashlife::Stepper;
using ::testing::HasSubstr;

TEST(HashLifeMemory, ConstantCollectionChangesNothing) {
    // Each goal is as far as the rule's soup stays active, but small enough for the limit.
    const std::pair<const char*, std::uint64_t> cases[] = {{"B3/S23", 1000},
                                                           {"B3/S2-i34q", 1000},
                                                           {"B0123478/S01234678", 1000},
                                                           {"B013468/S02", 363},
                                                           {"B3/S2345/C3", 163}};
    for (const auto& [name, goal] : cases) {
        const Rule rule = parseRule(name);
        const State soup{Quadtree(seededSoup(1, 64, rule.states))};

        const Quadtree expected = byReference(rule, soup, goal).cells;
        for (const int threads : {1, 2, 8}) {
            SCOPED_TRACE(std::string(name) + " on " + std::to_string(threads));
            const std::uint64_t bytes = 40'000;
            Stepper stepper(rule, {bytes, threads});
            EXPECT_EQ(stepper.advance(soup, goal, kNoTimeLimit).cells, expected);
            EXPECT_GE(stepper.statistics().collections, 3U);
            EXPECT_LE(stepper.statistics().bytes, bytes);
        }
    }
}

TEST(HashLifeMemory, ALongLeapGoesOnAfterEachCollection) {
    const State soup{Quadtree(seededSoup(2, 200))};
    const Quadtree expected = Stepper(Rule()).advance(soup, 30'000, kNoTimeLimit).cells;
    for (const int threads : {1, 2, 8}) {
        Stepper stepper(Rule(), {600'000, threads});
        EXPECT_EQ(stepper.advance(soup, 30'000, kNoTimeLimit).cells, expected);
        EXPECT_GT(stepper.statistics().collections, stepper.statistics().leaps / 4);
    }
}

TEST(HashLifeMemory, AGrowingPatternEndsInAMessageAfterAllItsProgress) {
    const Rule seeds = parseRule("B2/S");
    const State soup{Quadtree(seededSoup(3, 16))};
    for (const int threads : {1, 2, 8}) {
        Stepper stepper(seeds, {50'000, threads});
        State state = soup;
        std::string failure;
        while (failure.empty()) {
            failure = failureOf([&] { state = stepper.advance(state, 1'000'000, kNoTimeLimit); }).value_or("");
        }
        EXPECT_EQ(failure, "out of memory: HashLife has 50 kB, which is not enough for this pattern");
        EXPECT_GT(state.generation, 50U);
        EXPECT_EQ(state.cells, byReference(seeds, soup, state.generation).cells);
        expectAgreement(stepper, seeds, soup, {1, 20});
    }
}

TEST(HashLifeMemory, APatternThatCannotBeLoadedIsRefused) {
    Stepper stepper(Rule(), {20'000, 2});
    EXPECT_THAT(failureOfAdvance(stepper, {Quadtree(seededSoup(4, 500))}, 1), HasSubstr("out of memory"));
    expectAgreement(stepper, Rule(), {Quadtree(glider())}, {1, 63});
}

TEST(HashLifeMemory, EveryTinyLimitEndsInAnAnswerOrAMessage) {
    const State soup{Quadtree(seededSoup(5, 48))};
    const Quadtree expected = byReference(Rule(), soup, 21).cells;
    int answers = 0;
    for (std::uint64_t bytes = 0; bytes < 12'000; bytes += 250) {
        Stepper stepper(Rule(), {bytes, 2});
        State state = soup;
        const auto failure = failureOf([&] {
            while (state.generation < 21) state = stepper.advance(state, 21, kNoTimeLimit);
        });
        if (failure) {
            EXPECT_THAT(*failure, HasSubstr("out of memory"));
        } else {
            EXPECT_EQ(state.cells, expected);
            ++answers;
        }
    }
    EXPECT_GT(answers, 0);
}

TEST(HashLifeMemory, ASmallPatternTakesLittle) {
    Stepper stepper{Rule()};
    stepper.advance({Quadtree(gosperGun())}, 1'000'000'000, kNoTimeLimit);
    EXPECT_LT(stepper.statistics().bytes, 5'000'000U);
}

}  // namespace
}  // namespace chromalife::testing
