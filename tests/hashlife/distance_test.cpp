// Generations far beyond the reference's reach, where arithmetic gives the answer.
#include "hashlife/stepping.hpp"

namespace chromalife::testing {
namespace {

using hashlife::State;
using hashlife::Stepper;
using ::testing::HasSubstr;

constexpr std::uint64_t kLastGeneration = std::numeric_limits<std::uint64_t>::max();

constexpr std::uint64_t twoTo(unsigned power) {
    return std::uint64_t{1} << power;
}

TEST(HashLifeDistance, AGliderKeepsItsSpeed) {
    const State end = Stepper(Rule()).advance({Quadtree(glider())}, twoTo(60) + 4, kNoTimeLimit);
    const auto travelled = static_cast<std::int64_t>(twoTo(58) + 1);
    EXPECT_EQ(end.cells.bounds(), (WideRect{travelled, travelled, 3, 3}));
    EXPECT_TRUE(end.cells.population() == 5);
}

TEST(HashLifeDistance, AGunAddsFiveCellsInEachPeriod) {
    const State gun{Quadtree(gosperGun())};
    const std::uint64_t early = twoTo(40) % 30 + 90;
    const Population expected = byReference(Rule(), gun, early).cells.population() + (twoTo(40) - early) / 30 * 5;
    EXPECT_EQ(withCommas(Stepper(Rule()).advance(gun, twoTo(40), kNoTimeLimit).cells.population()),
              withCommas(expected));
}

TEST(HashLifeDistance, AnAcornLeavesItsPublishedAsh) {
    EXPECT_TRUE(Stepper(Rule()).advance({Quadtree(acorn())}, twoTo(50), kNoTimeLimit).cells.population() == 633);
}

TEST(HashLifeDistance, AReplicatorFollowsTheBinaryDigitsOfTheGeneration) {
    // Under the parity rule one cell is eight after any power of two, and two far-apart powers multiply.
    Stepper stepper(parseRule("B1357/S1357"));
    const State cell{Quadtree(drawn({"O"}))};
    const Population once = byReference(parseRule("B1357/S1357"), cell, 16).cells.population();
    EXPECT_TRUE(stepper.advance(cell, twoTo(45) + twoTo(20), kNoTimeLimit).cells.population() == once * once);
}

TEST(HashLifeDistance, ABlinkerReachesTheLastGeneration) {
    const State blinker{Quadtree(drawn({"OOO"}))};
    const State end = Stepper(Rule()).advance(blinker, kLastGeneration, kNoTimeLimit);
    EXPECT_EQ(end.generation, kLastGeneration);
    EXPECT_EQ(end.cells, byReference(Rule(), blinker, 1).cells);
}

TEST(HashLifeDistance, NothingStaysNothing) {
    const State end = Stepper(Rule()).advance({Quadtree(drawn({"OO"}))}, kLastGeneration, kNoTimeLimit);
    EXPECT_EQ(end.generation, kLastGeneration);
    EXPECT_TRUE(end.cells.empty());
}

TEST(HashLifeDistance, ASpaceshipStopsAtEachEndOfThePlane) {
    const CellMap westward = drawn({".O..O", "O....", "O...O", "OOOO."});
    const std::function<Point(Point)> turns[] = {[](Point p) { return p; }, [](Point p) { return -p; },
                                                 [](Point p) {
                                                     return Point{p.y, p.x};
                                                 },
                                                 [](Point p) {
                                                     return Point{p.y, -p.x};
                                                 }};
    Stepper stepper{Rule()};
    for (const auto& turn : turns) {
        const State last = stepper.advance({Quadtree(westward.mapped(turn))}, kLastGeneration, kNoTimeLimit);
        const WideRect& bounds = last.cells.bounds();
        EXPECT_EQ(std::max({-bounds.left, -bounds.top, bounds.right() - 1, bounds.bottom() - 1}), kWideReach - 1);
        EXPECT_THAT(failureOfAdvance(stepper, last, kLastGeneration), HasSubstr("the end of the plane, 2^62 cells"));
        EXPECT_THAT(failureOfAdvance(stepper, last, last.generation + 1), HasSubstr("the end of the plane"));
    }
}

}  // namespace
}  // namespace chromalife::testing
