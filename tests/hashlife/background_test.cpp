// Work that goes on between calls, and is interrupted and taken up again.
#include "hashlife/stepping.hpp"
#include "hashlife/stepping/ramp.hpp"

namespace chromalife::testing {
namespace {

using hashlife::Ramp;
using hashlife::State;
using hashlife::Stepper;

constexpr std::uint64_t kOutOfReach = 1'000'000'000'000;

/// It fills the plane with chaos, so no distant goal is ever reached.
Rule explosive() {
    return parseRule("B2/S");
}

State afterSomeProgress(Stepper& stepper, const State& from) {
    State state = from;
    while (state.generation == from.generation) state = stepper.advance(from, kOutOfReach, 0.001);
    return state;
}

TEST(HashLifeBackground, AGoalThatIsMetNeedsNoWork) {
    Stepper stepper{Rule()};
    const State from{Quadtree(glider()), 7};
    EXPECT_TRUE(stepper.advance(from, 7, kNoTimeLimit).cells.isCopyOf(from.cells));
    EXPECT_EQ(stepper.statistics().imports, 0U);
}

TEST(HashLifeBackground, CallsThatNeverWaitArriveWithOneImport) {
    const State soup{Quadtree(seededSoup(1, 100))};
    Stepper stepper{Rule()};
    State state = soup;
    while (state.generation < 1000) {
        const State next = stepper.advance(state, 1000, 0);
        ASSERT_GE(next.generation, state.generation);
        state = next;
        std::this_thread::yield();
    }
    EXPECT_EQ(state.generation, 1000U);
    EXPECT_EQ(state.cells, byReference(Rule(), soup, 1000).cells);
    EXPECT_EQ(stepper.statistics().imports, 1U);
}

TEST(HashLifeBackground, WithoutAThreadOfItsOwnItWorksOnlyWhileItIsCalled) {
    const State soup{Quadtree(seededSoup(1, 100))};
    Stepper stepper(Rule(), {.threads = 1, .background = false});
    State state = soup;
    while (state.generation < 1000) state = stepper.advance(state, 1000, 0);
    EXPECT_EQ(state.cells, byReference(Rule(), soup, 1000).cells);
    EXPECT_EQ(stepper.statistics().imports, 1U);

    Stepper endless(explosive(), {.threads = 1, .background = false});
    const State reached = afterSomeProgress(endless, soup);
    EXPECT_EQ(reached.cells, Stepper(explosive()).advance(soup, reached.generation, kNoTimeLimit).cells);
}

TEST(HashLifeBackground, AGoalOutOfReachGivesWholeGenerations) {
    const State soup{Quadtree(seededSoup(2, 20))};
    Stepper stepper(explosive());
    const State reached = afterSomeProgress(stepper, soup);
    EXPECT_EQ(reached.cells, Stepper(explosive()).advance(soup, reached.generation, kNoTimeLimit).cells);
}

TEST(HashLifeBackground, AnEarlierGoalOrAnotherPatternInterrupts) {
    const State soup{Quadtree(seededSoup(3, 20))};
    for (const int threads : {1, 2, 8}) {
        Stepper stepper(explosive(), {.threads = threads});
        afterSomeProgress(stepper, soup);
        expectAgreement(stepper, explosive(), soup, {1, 63});
        afterSomeProgress(stepper, soup);
        expectAgreement(stepper, explosive(), {soup.cells.with(glider({30, 30})), 5}, {40});
        afterSomeProgress(stepper, soup);  // The destructor interrupts too.
    }
}

TEST(HashLifeBackground, RandomCallsAlwaysGiveTrueGenerations) {
    constexpr std::uint64_t kLast = 300;
    const Rule rule;
    std::array<std::vector<State>, 2> histories;
    unsigned seed = 3;
    for (std::vector<State>& history : histories) {
        history = {{Quadtree(seededSoup(++seed, 80))}};
        while (history.size() <= kLast) history.push_back(byReference(rule, history.back(), history.size()));
    }
    for (const int threads : {1, 2, 8}) {
        std::mt19937 random(threads);
        Stepper stepper(rule, {100'000, threads});
        const std::vector<State>* history = histories.data();
        State state = history->front();
        for (int call = 0; call < 400; ++call) {
            if (state.generation == kLast || random() % 10 == 0) {
                history = &histories[random() % 2];
                state = (*history)[random() % kLast];
            }
            const std::uint64_t goal = state.generation + random() % (kLast + 1 - state.generation);
            const State next = stepper.advance(state, goal, random() % 4 * 200e-6);
            ASSERT_GE(next.generation, state.generation);
            ASSERT_LE(next.generation, goal);
            ASSERT_EQ(next.cells, (*history)[next.generation].cells);
            if (random() % 4 != 0) state = next;
        }
    }
}

/// The exponents of the leaps that cover a distance, if each takes the same time.
std::vector<int> leapsOver(Ramp& ramp, std::uint64_t distance, double seconds = 0) {
    std::vector<int> leaps;
    while (distance > 0) {
        leaps.push_back(ramp.next(distance));
        ramp.spend(seconds);
        ramp.landed(leaps.back());
        distance -= std::uint64_t{1} << leaps.back();
    }
    return leaps;
}

TEST(HashLifeRamp, DoublesAndThenTakesTheRemainingBits) {
    Ramp ramp;
    EXPECT_EQ(leapsOver(ramp, 43), (std::vector{0, 0, 1, 2, 3, 4, 3, 1, 0}));
}

TEST(HashLifeRamp, RemembersWhatItCanAfford) {
    Ramp ramp;
    leapsOver(ramp, 1024);
    for (const int exponent : {10, 11, 10, 11, 3, 11})
        EXPECT_EQ(leapsOver(ramp, 1U << exponent), std::vector{exponent});
}

TEST(HashLifeRamp, SlowLeapsGrowOnlyOnceTheyAreASmallPartOfTheTime) {
    Ramp ramp;
    leapsOver(ramp, 4);
    EXPECT_EQ(leapsOver(ramp, 32, 0.5), std::vector<int>(8, 2));
    EXPECT_GT(std::ranges::max(leapsOver(ramp, 1000, 0.5)), 5);
}

TEST(HashLifeRamp, GrowsIfLongLeapsAreNoSlowerThanSingleSteps) {
    Ramp ramp;
    EXPECT_EQ(leapsOver(ramp, 16, 5), (std::vector{0, 0, 1, 2, 3}));
}

TEST(HashLifeRamp, RunsOutOfPatienceWithALeapThatTakesFarLongerThanTheLast) {
    Ramp ramp;
    leapsOver(ramp, 1024);
    ramp.spend(2);
    EXPECT_LE(ramp.patience(), 0);
    ramp.retreatTo(5);
    EXPECT_EQ(leapsOver(ramp, 128), (std::vector{5, 5, 6}));
}

TEST(HashLifeRamp, KeepsNewsComingWhenTimeFollowsDistance) {
    Ramp ramp;
    for (double total = 0; total < 15;) {
        const int exponent = ramp.next(kOutOfReach);
        const double seconds = 1e-4 * (1 << exponent);
        EXPECT_LT(seconds, 1);
        ramp.spend(seconds);
        ramp.landed(exponent);
        total += seconds;
    }
}

}  // namespace
}  // namespace chromalife::testing
