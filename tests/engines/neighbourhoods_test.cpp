// The wide rules' neighbourhoods, Wolfram's rules and hexagonal letters. Debian's bgolly is too old for most of them,
// so the figures here are from Golly 5.
#include <fmt/core.h>

#include <random>

#include "engines/each_engine.hpp"
#include "engines/pair.hpp"
#include "engines/specimens.hpp"

namespace chromalife::testing {
namespace {

struct KnownRun {
    std::string_view name;
    std::string_view rule;
    int generations;
    std::uint64_t population;
    std::int64_t digest;
};

/// What Golly 5 makes of plainSoup() on the plane.
constexpr auto kKnownRuns = std::to_array<KnownRun>({
    {"Euclidean", "R3,C2,S9-14,B10-13,N2", 6, 170, 341193222},
    {"Checkerboard", "R3,C3,S7-12,B9-11,NB", 6, 75, 227805307},
    {"AlignedCheckerboard", "R3,C2,S8-12,B9-11,ND", 6, 216, 431280558},
    {"Cross", "R4,C2,S4-7,B6-7,N+", 6, 970, 1938267026},
    {"Saltire", "R4,C2,S4-7,B6-7,NX", 6, 923, 1846643751},
    {"Star", "R3,C2,S7-11,B9-11,N*", 6, 301, 599580973},
    {"Hash", "R3,C2,S7-11,B9-11,N#", 6, 324, 650512355},
    {"Hexagon", "R3,C2,S11-17,B13-16,NH", 6, 93, 187846826},
    {"Asterisk", "R3,C2,S5-8,B6-8,NA", 6, 652, 1304026234},
    {"Tripod", "R4,C4,S2-5,B3-4,N3", 6, 3256, 9951889893},
    {"Gaussian", "R2,C0,M1,S30..45,B24..32,NG", 6, 681, 1362035334},
    {"Custom", "R2,C2,S2-4,B3,N@a1c493H", 6, 1373, 2738223051},
    {"NegativeWeights", "R1,C0,M1,S2..6,B3..5,NW12b4a1072", 6, 621, 1247232571},
    {"LargeWeights", "R1,C2,S9-40,B12-30,NW0810080a850a03901f", 6, 1443, 2891469033},
    {"DeadCellsWeigh", "R2,C4,S120-170,B130-165,NW01010120a1103011120201010,c5a3H", 6, 1703, 4816929797},
    {"DyingCellsWeigh", "R1,C3,S3-12,B4-6,NW111201111,012", 6, 2860, 5721784030},
    {"LargeCounts", "R14,C2,S15000-26000,B12000-19000,NG", 6, 1803, 3582048503},
    {"Radius70", "R70,C2,S30-45,B34-40,N#", 2, 2349, 4671276928},
    {"Radius128", "R128,C2,S600-1300,B700-900", 2, 8916, 17926781105},
    {"W30", "W30", 6, 2942, 5884438551},
    {"W110", "W110", 6, 3011, 6009359952},
});

CellMap plainSoup() {
    std::minstd_rand random(1);
    CellMap cells;
    forEachCellOf(Rect::centred({60, 50}), [&](Point cell) {
        if (random() % 100 < 40) cells.add(cell);
    });
    return cells;
}

std::int64_t digestOf(const CellMap& cells) {
    std::int64_t sum = 0;
    cells.forEachState([&](Point at, Cell cell) { sum += std::int64_t{cell.state} * (at.x + 1000) * (at.y + 2000); });
    return sum;
}

class AsInGolly5 : public ::testing::TestWithParam<KnownRun> {};
INSTANTIATE_TEST_SUITE_P(Each, AsInGolly5, ::testing::ValuesIn(kKnownRuns), kNameOfSpecimen);

TEST_P(AsInGolly5, IsTheReference) {
    const auto engine = reference::makeEngine({}, {parseRule(GetParam().rule)});
    engine->load(plainSoup());
    engine->step(GetParam().generations);
    const CellMap cells = engine->read(kWholePlane, Detail::Cells);
    EXPECT_EQ(cells.population(), GetParam().population);
    EXPECT_EQ(digestOf(cells), GetParam().digest);
}

class WideRules : public EachStage {};
INSTANTIATE_TEST_SUITE_P(Each, WideRules, EachStage::stages(), EachStage::nameOfTest);

TEST_P(WideRules, SeeTwoTilesAwayAndLetThoseTilesGo) {
    // Few cells, so that most tiles exist only because life is within reach, and most searches for a source are long.
    Pair pair(device(), {}, {parseRule("R128,C2,S,B2,N*"), {Mode::BlendWheel, false}}, GetParam());
    CellMap cells;
    for (const Point cell : {Point{0, 0}, {63, 63}, {-65, 191}, {256, 0}}) cells.add(cell, vividColour(200 * cell.x));
    pair.both([&](Engine& engine) { engine.load(cells); });
    pair.step(1);
    ASSERT_GT(pair.cpu->census().population, 10U);
    ASSERT_TRUE(pair.agree());
    pair.both([&](Engine& engine) { engine.setLaws({parseRule("B1/S"), {Mode::BlendWheel, false}}); });
    pair.step(2);
    EXPECT_TRUE(pair.agree());
}

/// Counts above the mean of a torus bring a birth, and the others survival. So any error in them shows.
Rule dividedAtTheMean(Rule rule, const CellMap& cells, const Rect& torus) {
    auto& wide = std::get<RangeRule>(rule.family);
    std::int64_t places = 0;
    forEachCellOf(Rect{0, 0, 1, 1}.grown(wide.range), [&](Point offset) { places += wide.weightAt(offset); });
    std::int64_t states = 0;
    forEachCellOf(torus, [&](Point cell) { states += wide.weightOfState(cells.stateAt(cell)); });
    const auto mean = static_cast<int>(std::max<std::int64_t>(places * states / torus.size().area(), 0));
    wide.birth = {{mean + 1, wide.largestCount()}};
    wide.survival = {{0, mean}};
    return rule;
}

// Each has about as many runs as its kind can have, which software GL would cut short in silence.
TEST_P(WideRules, AgreeAtTheLimitsOfTheirRadius) {
    const Grid grid = parseGridSuffix("T131,9");
    std::mt19937 random(2);
    std::string weighted = "R21,C5,S,B,NW";
    for (int place = 0; place < 43 * 43; ++place) weighted += fmt::format("{:02x}", random() % 256);
    for (const std::string& text : {std::string("R128,S,B,NB"), std::string("R50,S,B,NG"), weighted + ",01248"}) {
        SCOPED_TRACE(text.substr(0, 20));
        const Rule rule = parseRule(text);
        CellMap cells;
        forEachCellOf(grid.rect(), [&](Point cell) {
            if (random() % 2 == 0) return;
            cells.add(cell);
            cells.setState(cell, static_cast<std::uint8_t>(1 + random() % (rule.states - 1)));
        });
        Pair pair(device(), grid, {dividedAtTheMean(rule, cells, grid.rect())}, GetParam());
        pair.both([&](Engine& engine) { engine.load(cells); });
        pair.step(1);
        const CellMap expected = pair.cpu->read(kWholePlane, Detail::Cells);
        ASSERT_GT(expected.population(), 100U);
        ASSERT_TRUE(pair.gpu->read(kWholePlane, Detail::Cells) == expected);
    }
}

class WorkedShapes : public EachEngine {};
INSTANTIATE_TEST_SUITE_P(Each, WorkedShapes, EachEngine::names(), EachEngine::nameOfTest);

TEST_P(WorkedShapes, AShapeWithGapsInheritsFromTheNearestInEachEighthOfTheCompass) {
    const Colour nearest = vividColour(1000);
    CellMap cells;
    cells.add({3, 1}, nearest);
    cells.add({4, -1}, vividColour(30000));  // To the east too, and further off.
    cells.add({4, 1}, vividColour(30000));
    cells.add({2, 0}, vividColour(30000));  // No neighbour.
    const auto engine = loaded(cells, {}, {parseRule("R4,C2,S,B3,N#"), {Mode::Majority}});
    EXPECT_EQ(after(1, engine, Detail::CellsAndColours).colourAt({}), nearest);
}

TEST_P(WorkedShapes, Rule30DrawsItsPublishedTriangle) {
    EXPECT_EQ(after(4, loaded(drawn({"O"}), {}, {parseRule("W30")})),
              drawn({"....O....", "...OOO...", "..OO..O..", ".OO.OOOO.", "OO..O...O"}, {-4, 0}));
}

}  // namespace
}  // namespace chromalife::testing
