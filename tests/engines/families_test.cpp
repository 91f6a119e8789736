// The rule families and grids beyond plain Life: the GPU against the reference, and every engine against worked cases.
#include <random>

#include "analysis/cell_fate.hpp"
#include "core/error.hpp"
#include "core/messages.hpp"
#include "engines/each_engine.hpp"
#include "engines/pair.hpp"
#include "engines/specimens.hpp"

namespace chromalife::testing {
namespace {

class Family : public GlTest, public ::testing::WithParamInterface<Specimen> {};

TEST_P(Family, AgreesInEachStageThatTheDriverHas) {
    // The first grid runs the quick kernels in monochrome; the second takes its turn among the other modes.
    const std::size_t turn = GetParam().rule.size() + GetParam().name.size();
    const ColourSettings colour{modes()[1 + turn % (modes().size() - 1)].mode, turn % 2 == 0, 0.01};
    for (const gpu::Stage stage : {gpu::Stage::Compute, gpu::Stage::Fragment}) {
        if (stage == gpu::Stage::Compute && !device().capabilities().compute) continue;
        for (const bool second : {false, true}) {
            const Grid grid = parseGridSuffix(GetParam().grids[second ? 1 : 0]);
            SCOPED_TRACE(std::string(nameOf(stage)) + gridSuffix(grid));
            Pair pair(device(), grid, lawsOf(GetParam(), second ? colour : ColourSettings{}), stage);
            pair.sow(soupSizeOn(grid), 0.4);
            pair.step(24);
            ASSERT_GT(pair.cpu->census().population, 10U);
            ASSERT_TRUE(pair.agree());
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Each, Family, ::testing::ValuesIn(kSpecimens), kNameOfSpecimen);

class Families : public EachStage {};
INSTANTIATE_TEST_SUITE_P(Each, Families, EachStage::stages(), EachStage::nameOfTest);

TEST_P(Families, EveryTwistedGridAgreesInColourAndDensityDownToTheSmallest) {
    for (const std::string_view suffix : {"T140+7,66", "T3,5-2", "K130*,65", "K40,33*", "K128*+1,30", "K1,2*+1",
                                          "C135,70", "C2,2", "S131", "S128", "S3", "S1"}) {
        for (const Mode mode : {Mode::BlendWheel, Mode::Density}) {
            SCOPED_TRACE(suffix);
            Pair pair(device(), parseGridSuffix(suffix), {parseRule("B1357/S0246"), {mode, false}}, GetParam());
            pair.sow(pair.cpu->grid().size, 0.6);
            pair.step(5);
            ASSERT_TRUE(pair.agree());
        }
    }
}

TEST_P(Families, WideNeighbourhoodsAgreeInColourAndOnGridsSmallerThanThey) {
    for (const std::string_view suffix : {"", "T300,140", "T129,3", "T5,200", "P70,300"}) {
        SCOPED_TRACE(suffix);
        const Grid grid = parseGridSuffix(suffix);
        Pair pair(device(), grid,
                  {parseRule("R64,C3,S900-7000,7400-9000,B1500-1600,2000-7450"), {Mode::Majority, false}}, GetParam());
        pair.sow(soupSizeOn(grid));
        for (int generation = 0; generation < 2; ++generation) {
            pair.step(1);
            ASSERT_TRUE(pair.agree());
        }
    }
}

TEST_P(Families, AgreeThroughChangesOfRuleAndEditsWithStates) {
    for (const std::string_view suffix : {"", "T150,70"}) {
        Pair pair(device(), parseGridSuffix(suffix), {Rule{}, {Mode::Majority}}, GetParam());
        pair.sow({150, 70});
        for (const std::string_view rule : {"345/2/4", "/2/3", "R3,C5,M1,S6..14,B7..11,NN", "B013/S0146", "345/2/4"}) {
            SCOPED_TRACE(rule);
            const CellMap piece = pair.cpu->read({-70, -30, 40, 30}, Detail::CellsAndColours);
            pair.both([&](Engine& engine) {
                engine.setLaws({parseRule(rule), {Mode::Majority}});
                engine.put(piece.moved({-5, 33}));
                engine.erase(piece.moved({105, 1}));
            });
            ASSERT_TRUE(pair.agree());
            pair.step(7);
            ASSERT_TRUE(pair.agree());
        }
    }
}

TEST_P(Families, ASoupNarrowerThanItsTubeAgreesAcrossTheSeam) {
    Pair pair(device(), parseGridSuffix("T130,0"), {}, GetParam());
    pair.sow({120, 40});
    pair.step(48);
    EXPECT_TRUE(pair.agree());
}

TEST_P(Families, APlaneOfSeveralPagesAgrees) {
    Pair pair(device(), {}, {parseRule("/2/3"), {}}, GetParam());
    CellMap seeds;
    for (int i = 0; i < 1500; ++i) seeds.addRun({i % 40 * 64 + 30, i / 40 * 64 + i % 64}, 2);
    pair.both([&](Engine& engine) { engine.load(seeds); });
    pair.step(8);
    EXPECT_TRUE(pair.agree());
}

class Worked : public EachEngine {};
INSTANTIATE_TEST_SUITE_P(Each, Worked, EachEngine::names(), EachEngine::nameOfTest);

TEST_P(Worked, AGliderFliesAlongATubeForLongerThanIsEverHeld) {
    const auto engine = loaded(glider(), parseGridSuffix("T0,10"));
    EXPECT_EQ(after(8000, engine), glider({2000, 0}));
    EXPECT_LT(engine->cellsHeld(), 15'000U);
}

TEST_P(Worked, ACellPassesThroughEveryStateInItsOwnColour) {
    CellMap cell;
    cell.add({3, -2}, vividColour(12345));
    const auto engine = loaded(cell, {}, {parseRule("//256"), {Mode::Random, false}});
    cell.setState({3, -2}, 255);
    EXPECT_EQ(after(254, engine, Detail::CellsAndColours), cell);
    EXPECT_TRUE(after(1, engine).empty());
}

TEST_P(Worked, HrotTakesListsOfCounts) {
    // Each cell of a diamond of radius 2 around these sees one, two or all three of them.
    const CellMap line = drawn({"OOO"}, {-1, 0});
    EXPECT_EQ(after(1, loaded(line, {}, {parseRule("R2,C2,S,B1,3,NN")})),
              drawn({"..OOO..", ".O.O.O.", "O.....O", ".O.O.O.", "..OOO.."}, {-3, -2}));
    EXPECT_EQ(after(1, loaded(drawn({"OO.O"}), {}, {parseRule("R2,C2,S0,2,B,NN")})), drawn({"O"}, {1, 0}));
}

TEST_P(Worked, SourcesAreTheNeighboursOfTheFamily) {
    const Colour inside = vividColour(1000);
    CellMap cells;
    cells.add({1, -1}, vividColour(30000));  // North-east is no neighbour of a hexagon.
    cells.add({-1, 1}, vividColour(30000));
    cells.add({1, 1}, inside);
    EXPECT_EQ(after(1, loaded(cells, {}, {parseRule("B1/SH"), {Mode::Majority}}), Detail::CellsAndColours).colourAt({}),
              inside);

    CellMap far;
    far.add({3, 0}, inside);
    far.add({4, 0}, vividColour(30000));  // Behind another, or off the compass.
    far.add({1, 2}, vividColour(30000));
    far.add({2, -1}, vividColour(30000));
    EXPECT_EQ(
        after(1, loaded(far, {}, {parseRule("R4,C2,S,B4"), {Mode::Majority}}), Detail::CellsAndColours).colourAt({}),
        inside);
}

TEST_P(Worked, AWideRuleIsRefusedWhereItCannotRun) {
    EXPECT_TRUE(mentions(messageFrom([] { make(parseGridSuffix("K8,8"), {parseRule("R2,S2,B3")}); }), "twisted"));
    EXPECT_TRUE(mentions(messageFrom([] { make({}, {})->setLaws({parseRule("R2,S2,B0")}); }), "finite grid"));
    // Here dead cells weigh, and nine of them bring a birth.
    EXPECT_TRUE(mentions(messageFrom([] { make({}, {parseRule("R1,S,B9,NW111111111,12")}); }), "finite grid"));
}

TEST(Account, ForetellsWhatEveryCellDoesInEveryFamily) {
    std::mt19937 random(5);
    for (const Specimen& specimen : kSpecimens) {
        const Grid grid = parseGridSuffix(specimen.grids[1]);
        const auto engine = reference::makeEngine(grid, lawsOf(specimen));
        const Rect area = Rect::centred(soupSizeOn(grid));
        engine->sow({area.size()});
        engine->step(3);
        const auto next = engine->clone();
        next->step(1);
        const CellMap then = next->read(kWholePlane, Detail::Cells);
        for (int tried = 0; tried < 60; ++tried) {
            // Half of them on an edge.
            const Point cell =
                area.corner() + Point{static_cast<int>(random() % area.width), tried % 2 * (tried % area.height)};
            const Fate fate = fateOf(*engine, cell).get().fate;
            ASSERT_EQ(fate == Fate::IsBorn || fate == Fate::Lives, then.stateAt(cell) == 1) << specimen.name;
        }
    }
    const auto blinker = reference::makeEngine({}, {});
    blinker->load(drawn({"OOO"}));
    EXPECT_EQ(fateOf(*blinker, {1, 1}).get().neighbours, 3);
    EXPECT_EQ(fateOf(*blinker, {0, 0}).get().fate, Fate::Dies);
}

}  // namespace
}  // namespace chromalife::testing
