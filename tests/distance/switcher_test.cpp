// The slices here only claim their generations and their seconds, so the speed of this machine does not enter.
#include <gtest/gtest.h>

#include <map>

#include "core/error.hpp"
#include "support/cells.hpp"
#include "world/time/engine_switcher.hpp"
#include "world/time/pace.hpp"
#include "world/time/time_left.hpp"

namespace chromalife::testing {
namespace {

class Switcher : public ::testing::Test {
protected:
    /// Generations a second, by the engine's name and the seconds that have been spent on it.
    using Rate = std::function<double(std::string_view engine, double seconds)>;

    void start(const Grid& grid, const Laws& laws = {}, std::string_view engine = "auto") {
        world.emplace(EngineFactory(nullptr, engine, {}), Scene{.grid = grid, .laws = laws, .soup = Soup{{64, 64}}});
    }

    /// Returns the seconds that the run took.
    double run(double generations, const Rate& rate) {
        constexpr double kSliceSeconds = 0.1;
        EngineSwitcher switcher;
        StepBudget budget;
        double total = 0;
        for (auto ahead = static_cast<std::uint64_t>(generations); ahead > 0; total += kSliceSeconds) {
            const auto slice = [&] {
                const std::string_view engine = world->engineType().name;
                const double done = rate(engine, secondsOn[engine] += kSliceSeconds) * kSliceSeconds;
                return StepBudget::Slice{std::min(static_cast<std::uint64_t>(done), ahead), kSliceSeconds};
            };
            ahead -= switcher.step(*world, budget, ahead, slice).generations;
        }
        return total;
    }

    static Rate steady(double usual, double specialist) {
        return [=](std::string_view engine, double /*seconds*/) { return engine == "reference" ? usual : specialist; };
    }

    std::optional<World> world;
    std::map<std::string_view, double> secondsOn;
};

TEST_F(Switcher, AShortRunStaysWhereItStarted) {
    start({});
    run(900, steady(1000, 1e6));
    EXPECT_EQ(secondsOn.size(), 1U);
}

TEST_F(Switcher, ALongRunMovesToAFasterEngineWithItsCellsAndColours) {
    start({Edges::Wrap, {64, 64}}, {.colour = {Mode::BlendWheel}});
    const Scene before = world->scene(Detail::CellsAndColours);
    EXPECT_LT(run(100'000, steady(1000, 100'000)), 2);
    EXPECT_EQ(world->engineType().name, "vector");
    EXPECT_EQ(world->scene(Detail::CellsAndColours), before);
}

TEST_F(Switcher, AVeryLongRunOnThePlaneMovesBeforeItsFirstStep) {
    start({});
    run(1e12, steady(1000, 1e13));
    EXPECT_FALSE(secondsOn.contains("reference"));
}

TEST_F(Switcher, AWrongGuessIsTakenBackAndCostsLittle) {
    for (const Grid& grid : {Grid{}, Grid{Edges::Dead, {64, 64}}}) {
        start(grid);
        EXPECT_LT(run(100'000, steady(1000, 10)), 1.2 * 100);
        EXPECT_EQ(world->engineType().name, "reference");
    }
    EXPECT_EQ(secondsOn.size(), 3U);
}

TEST_F(Switcher, APatternThatSettlesGetsAnotherTrial) {
    start({});
    const Rate settling = [&](std::string_view engine, double /*seconds*/) {
        return engine == "reference" ? 1000 : secondsOn["reference"] > 10 ? 1e9 : 10;
    };
    EXPECT_LT(run(1'000'000, settling), 500);
    EXPECT_EQ(world->engineType().name, "hashlife");
}

TEST_F(Switcher, AnEngineThatRunsOutOfMemoryHandsTheRunBack) {
    start({});
    run(5000, [](std::string_view engine, double /*seconds*/) -> double {
        if (engine == "hashlife") throw MachineError("out of memory");
        return 1000;
    });
    EXPECT_TRUE(secondsOn.contains("hashlife"));
    EXPECT_EQ(world->engineType().name, "reference");
}

TEST_F(Switcher, GenerationsBeforeAFailureAreCounted) {
    start({});
    StepBudget budget;
    const StepBudget::Slice slice = EngineSwitcher().step(*world, budget, kSurelyLongRun, [&]() -> StepBudget::Slice {
        world->engine().step(7);
        throw MachineError("out of memory");
    });
    EXPECT_EQ(slice.generations, 7U);
    EXPECT_EQ(world->engineType().name, "reference");
}

TEST_F(Switcher, NeitherANamedEngineNorInheritedColourIsGivenUp) {
    start({}, {}, "reference");
    run(1e7, steady(1e5, 1e9));
    start({}, {.colour = {Mode::Majority}});
    run(1e7, steady(1e5, 1e9));
    EXPECT_EQ(secondsOn.size(), 1U);
}

TEST(LeapPacer, KeepsTheSpeedInPowersOfTwo) {
    LeapPacer pacer;
    std::uint64_t total = 0;
    for (int frame = 0; frame < 600; ++frame) {
        const std::uint64_t leap = pacer.next(17'476, 1'000'000);
        ASSERT_TRUE(leap == 16'384 || leap == 32'768) << leap;
        pacer.took(leap);
        total += leap;
    }
    EXPECT_NEAR(total, 600 * 17'476, 16'384);
}

TEST(LeapPacer, AsksForALeapUntilItIsTakenAndThenForALongerOne) {
    LeapPacer pacer;
    for (int frame = 0; frame < 100; ++frame) EXPECT_EQ(pacer.next(1000, 10'000), 512U);
    pacer.took(512);
    EXPECT_EQ(pacer.next(1000, 10'000), 8192U);
}

TEST(RunForecast, FollowsASteadyPaceAndOneThatDoubles) {
    RunForecast steady;
    EXPECT_FALSE(steady.secondsLeft(1000));
    for (int tenth = 1; tenth <= 30; ++tenth) steady.note(100 * tenth, tenth / 10.0);
    EXPECT_NEAR(steady.secondsLeft(60'000).value(), 57, 0.01);

    // A second for each doubling: 2^40 takes ten more, where a straight line would make it eight hours.
    RunForecast doubling;
    for (int power = 1; power <= 30; ++power) doubling.note(std::uint64_t{1} << power, power);
    EXPECT_NEAR(doubling.secondsLeft(std::uint64_t{1} << 40U).value(), 15, 10);
    EXPECT_EQ(timeLeftInWords(1e9), "32 years left");
}

}  // namespace
}  // namespace chromalife::testing
