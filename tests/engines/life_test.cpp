// Both engines against facts that come from neither: published figures, cases worked by hand, and Golly.
#include <fmt/core.h>

#include "core/messages.hpp"
#include "engines/each_engine.hpp"

namespace chromalife::testing {
namespace {

class Life : public EachEngine {};
INSTANTIATE_TEST_SUITE_P(Engines, Life, EachEngine::names(), EachEngine::nameOfTest);

TEST_P(Life, RPentominoOnATorus) {
    const auto engine = loaded(drawn({".OO", "OO.", ".O."}, {-1, -1}), {Edges::Wrap, {1024, 1024}});
    EXPECT_EQ(after(1103, engine).population(), 116U);
    EXPECT_EQ(after(10'000 - 1103, engine).population(), 155U);
}

TEST_P(Life, AcornOnThePlane) {
    const auto engine = loaded(acorn(), Grid{});
    engine->step(5206);
    EXPECT_EQ(engine->generation(), 5206U);
    EXPECT_EQ(engine->census(), (Census{633, {-1123, -1247, 2325, 2497}}));
}

TEST_P(Life, ThePlaneEqualsALargeGridInCellsAndColours) {
    for (const ModeInfo& info : modes()) {
        const Laws laws{Rule{}, {info.mode, false, 0.02, true, rollNumbers(3)}, 3};
        const auto plane = sown(Grid{}, laws, {{70, 50}});
        // In 60 generations nothing can reach the edge.
        const auto grid = loaded(after(0, plane, Detail::CellsAndColours), {Edges::Dead, {200, 180}}, laws);
        const CellMap onPlane = after(60, plane, Detail::CellsAndColours);
        EXPECT_GT(onPlane.population(), 100U);
        EXPECT_EQ(onPlane, after(60, grid, Detail::CellsAndColours)) << info.name;
    }
}

TEST_P(Life, NothingIsMirroredOrTransposed) {
    const auto spaceship = [](Point corner) { return drawn({".O..O", "O....", "O...O", "OOOO."}, corner); };
    for (const Grid& grid : {Grid{}, Grid{Edges::Wrap, {131, 70}}, Grid{Edges::Dead, {131, 70}}}) {
        const auto engine = loaded(glider({-3, -20}), grid);
        EXPECT_EQ(after(0, engine), glider({-3, -20}));
        EXPECT_EQ(after(1, engine), drawn({"O.O", ".OO", ".O."}, {-3, -19}));
        EXPECT_EQ(after(99, engine), glider({22, 5}));
        EXPECT_EQ(after(40, loaded(spaceship({7, 2}), grid)), spaceship({-13, 2}));
    }
}

TEST_P(Life, AGliderCirclesATorusButCrashesIntoADeadCorner) {
    const auto torus = loaded(glider(), {Edges::Wrap, {8, 6}});
    EXPECT_EQ(after(4 * 3, torus), drawn({"O.......", ".O......", "OO.....O"}, {-4, -3}));
    EXPECT_EQ(after(4 * 21, torus), glider());
    EXPECT_EQ(after(100, loaded(glider(), {Edges::Dead, {8, 8}})), drawn({"OO", "OO"}, {2, 2}));
}

TEST_P(Life, ABlinkerAlongAnEdge) {
    const CellMap along = drawn({"OOO"}, {-1, -2});
    EXPECT_EQ(after(1, loaded(along, {Edges::Wrap, {5, 5}})), drawn({"O", "O", ".", ".", "O"}, {0, -2}));
    EXPECT_EQ(after(1, loaded(along, {Edges::Dead, {5, 5}})), drawn({"O", "O"}, {0, -2}));
}

TEST_P(Life, OnANarrowTorusOneCellIsSeveralNeighbours) {
    // A lone cell is all eight of its own neighbours.
    const Grid speck{Edges::Wrap, {1, 1}};
    EXPECT_EQ(after(1, loaded(drawn({"O"}), speck)), CellMap());
    EXPECT_EQ(after(3, loaded(drawn({"O"}), speck, {parseRule("B/S8")})), drawn({"O"}));
    // One wide, it is two of its own neighbours, and three of those of the cells above and below.
    EXPECT_EQ(after(1, loaded(drawn({"O"}), {Edges::Wrap, {1, 7}})), drawn({"O", "O", "O"}, {0, -1}));
    EXPECT_EQ(after(1, loaded(drawn({"O"}), {Edges::Wrap, {7, 1}})), drawn({"OOO"}, {-1, 0}));
    // Two wide, each of a pair has the other on both sides, and the cells above and below see 1 + 2.
    EXPECT_EQ(after(1, loaded(drawn({"OO"}, {-1, 0}), {Edges::Wrap, {2, 7}})), drawn({"OO", "OO", "OO"}, {-1, -1}));
    EXPECT_EQ(after(1, loaded(drawn({"OO"}, {-1, 0}), {Edges::Dead, {2, 7}})), CellMap());
}

TEST_P(Life, SoupsHaveTheirDensity) {
    const Grid grid{Edges::Wrap, {300, 200}};
    EXPECT_NEAR(sown(grid, {}, {grid.size})->census().population / 60'000.0, 0.45, 0.01);
    EXPECT_EQ(sown(grid, {}, {grid.size, 0})->census(), Census{});
    EXPECT_EQ(sown(Grid{}, {}, {{131, 7}, 1})->census(), (Census{917, {-65, -3, 131, 7}}));
}

// A link holds only a soup's seed, so these may never change. A separate program worked them out from the definitions.
TEST_P(Life, SoupsAndTheirColoursAreThoseOfStoredLinks) {
    EXPECT_EQ(after(0, sown(Grid{}, {}, {{9, 4}})),
              drawn({"O.OOOO..O", "O.O....O.", ".OO.OOO..", "OOO......"}, {-4, -2}));
    for (const auto& [mode, colours] : {std::pair<Mode, std::uint64_t>(Mode::Majority, 0x57576a69e136daff),
                                        {Mode::BlendSpectrum, 0x3763540e06a69b21},
                                        {Mode::Random, 0xb1d0c7a8647e8a66}}) {
        const auto engine = sown({Edges::Wrap, {40, 30}}, {Rule{}, {mode, false, 0.05, false}, 7}, {{40, 30}});
        engine->step(10);
        EXPECT_EQ(engine->checksums(), (Checksums{0x1ca001a4bd576f8d, colours})) << infoOf(mode).name;
    }
}

TEST_P(Life, TheEndOfThePlaneStopsAGliderWhole) {
    const Point start{kPlaneReach - 40, -kPlaneReach + 100};
    const auto engine = loaded(glider(start), Grid{});
    EXPECT_TRUE(mentions(messageFrom<MachineError>([&] { engine->step(400); }), "end of the plane"));
    EXPECT_GT(engine->generation(), 100U);
    EXPECT_EQ(after(0, engine), after(engine->generation(), loaded(glider(), Grid{})).moved(start));
}

}  // namespace
}  // namespace chromalife::testing
