#include "world/time/timeline.hpp"

#include <gtest/gtest.h>

#include <set>

namespace chromalife::testing {
namespace {

/// Runs a soup for 30 generations in slices of `seconds`, and finds the copies by leaping to each generation.
std::set<std::uint64_t> snapshotsAfterSlicesOf(double seconds, Timeline::Priority priority) {
    constexpr Size kSize{16, 16};
    constexpr std::uint64_t kEnd = 30;
    World world(EngineFactory(nullptr, "reference", {}), {.grid = {Edges::Wrap, kSize}, .soup = Soup{kSize}});
    Timeline timeline;
    StepBudget budget;
    while (world.generation() < kEnd) {
        timeline.step(world, budget, kEnd - world.generation(), seconds, priority);
        // A change that seems to have taken an hour would call for a copy at once.
        if (world.generation() == 10) timeline.record(world, {[](World&) {}}, 3600);
    }
    std::set<std::uint64_t> found;
    for (std::uint64_t generation = 0; generation < kEnd; ++generation) {
        World visitor = world.clone();
        if (timeline.leapTowards(visitor, generation)) found.insert(visitor.generation());
    }
    return found;
}

TEST(FixedSpacing, PlacesSnapshotsWhateverTheClockSays) {
    const Timeline::FixedSpacing spacing(7);
    for (const double seconds : {0.0, kNoTimeLimit}) {
        for (const auto priority : {Timeline::Priority::Speed, Timeline::Priority::Rewind}) {
            EXPECT_EQ(snapshotsAfterSlicesOf(seconds, priority), (std::set<std::uint64_t>{0, 7, 14, 21, 28}));
        }
    }
}

TEST(FixedSpacing, EndsWithItsScope) {
    { const Timeline::FixedSpacing spacing(4); }
    EXPECT_TRUE(snapshotsAfterSlicesOf(0, Timeline::Priority::Rewind).contains(10));
}

}  // namespace
}  // namespace chromalife::testing
