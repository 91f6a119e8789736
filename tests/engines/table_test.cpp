// Both GPU engines against the reference, under rule tables and marks. tests/golly holds the reference and HashLife
// against bgolly.
#include <numeric>
#include <random>

#include "core/error.hpp"
#include "core/rules/tables/rule_file.hpp"
#include "engines/each_engine.hpp"
#include "engines/pair.hpp"
#include "engines/specimens.hpp"
#include "support/cells.hpp"
#include "support/random_table.hpp"

namespace chromalife::testing {
namespace {

Rule tableRule(std::string_view text) {
    return Rule::of(readRuleFile(text));
}

/// Mostly state 1, with some of every other.
CellMap soupOfAllStates(const Rect& area, int states) {
    std::mt19937 random(5);
    CellMap cells;
    forEachCellOf(area, [&](Point cell) {
        if (random() % 5 > 1) return;
        cells.add(cell);
        if (random() % 4 == 0) cells.setState(cell, static_cast<std::uint8_t>(1 + random() % (states - 1)));
    });
    return cells;
}

bool walksItsTree(const Rule& rule) {
    return gpu::shadersFor(rule)->tree != nullptr;
}

class Tables : public EachStage {
protected:
    static void expectAgreement(const Rule& rule, std::string_view suffix, const ColourSettings& colour,
                                SoupShape shape = SoupShape::Uniform) {
        SCOPED_TRACE(fmt::format("{}:{} in {}", toString(rule), suffix, infoOf(colour.mode).name));
        const Grid grid = parseGridSuffix(suffix);
        Pair pair(device(), grid, {rule, colour, 3}, GetParam());
        if (rule.hasMarks()) {
            const CellMap cells = soupOfAllStates(Rect::centred(soupSizeOn(grid)), rule.states);
            pair.both([&](Engine& engine) { engine.load(cells); });
        } else {
            pair.both([&](Engine& engine) { engine.sow({soupSizeOn(grid), 0.5, shape}); });
        }
        ASSERT_TRUE(pair.agree());
        const Checksums before = pair.cpu->checksums();
        pair.step(9);
        EXPECT_TRUE(pair.agree());
        EXPECT_NE(pair.cpu->checksums(), before);
    }
};
INSTANTIATE_TEST_SUITE_P(Each, Tables, EachStage::stages(), EachStage::nameOfTest);

TEST_P(Tables, SmallOnesRunAsLogic) {
    const Rule wires = parseRule("WireWorld");
    ASSERT_FALSE(walksItsTree(wires));
    expectAgreement(wires, "T150,70", {Mode::States}, SoupShape::Mandala);
    expectAgreement(wires, "K130*,65", {Mode::Density});
    expectAgreement(tableRule(randomTable({"vonNeumann", 4, "none"}, 1, 4)), "", {Mode::Majority, false});
    expectAgreement(tableRule(randomTable({"hexagonal", 6, "none"}, 2, 2)), "P131,67", {Mode::Age});
}

TEST_P(Tables, LargeOnesWalkTheirTree) {
    const Rule rule = tableRule(randomTable({"Moore", 8, "rotate8reflect"}, 3, 6));
    ASSERT_TRUE(walksItsTree(rule));
    expectAgreement(rule, "", {Mode::States});
    expectAgreement(rule, "S64", {Mode::BlendWheel});
}

TEST_P(Tables, MarksRunInBothWays) {
    ASSERT_FALSE(walksItsTree(parseRule("LifeHistory")));
    ASSERT_TRUE(walksItsTree(parseRule("LifeSuper")));
    expectAgreement(parseRule("LifeHistory"), "T0,41", {Mode::BlendWheel, false});
    expectAgreement(parseRule("LifeSuper"), "T150,70", {Mode::Density});
    expectAgreement(parseRule("B2/S34HInvestigator"), "", {Mode::Majority});
}

/// Each cell takes the state of its western neighbour.
std::string conveyorOf(int states) {
    std::vector<int> all(states);
    std::iota(all.begin(), all.end(), 0);
    return fmt::format(
        "@RULE Conveyor\n@TABLE\nn_states:{}\nneighborhood:oneDimensional\nsymmetries:none\n"
        "var c={{{}}}\nvar w={{c}}\nvar e={{c}}\nc,w,e,w\n",
        states, fmt::join(all, ","));
}

class TableWorlds : public EachEngine {};
INSTANTIATE_TEST_SUITE_P(Each, TableWorlds, EachEngine::names(), EachEngine::nameOfTest);

TEST_P(TableWorlds, CarryAll256States) {
    CellMap cells;
    cells.addRun({-130, 0}, 255);
    for (int state = 1; state < 256; ++state) cells.setState({state - 131, 0}, static_cast<std::uint8_t>(state));
    EXPECT_EQ(after(70, loaded(cells, {}, {tableRule(conveyorOf(256))})), cells.moved({70, 0}));
}

TEST_P(TableWorlds, EmptySpaceComesToLifeOnlyWithinAFiniteGrid) {
    const Laws laws{
        tableRule("@RULE Fill\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n0,0,0,0,0,2\n")};
    EXPECT_THROW(make({}, laws), InputError);
    const CellMap cells = after(1, loaded({}, parseGridSuffix("P131,67"), laws));
    EXPECT_EQ(cells.population(), 131U * 67);
    EXPECT_EQ(cells.stateAt({65, 33}), 2);
}

TEST_P(TableWorlds, StatesShowsTheTablesOwnColours) {
    const Laws laws{tableRule(conveyorOf(3) + "@COLORS\n1 255 255 255\n2 255 0 0\n"), {Mode::States}};
    CellMap cells = drawn({"OO"});
    cells.setState({1, 0}, 2);
    const CellMap shown = after(0, loaded(cells, {}, laws), Detail::CellsAndColours);
    EXPECT_EQ(shown.colourAt({0, 0}), (Colour{0, 255, 0}));
    // CSS Color 4 gives sRGB's red as oklch(0.628 0.258 29.2).
    const Colour red = shown.colourAt({1, 0}).value();
    EXPECT_NEAR(red.hueDegrees(), 29.2, 0.4);
    EXPECT_NEAR(red.lightness(), 0.628, 0.004);
}

TEST_P(TableWorlds, LiveCellsAmongMarksHaveTheColoursThatTheyHaveAlone) {
    CellMap marked = acorn();
    marked.setState({1, 0}, 5);
    marked.add({-9, -9});
    marked.setState({-9, -9}, 4);
    const ColourSettings colour{Mode::BlendWheel};
    const auto engine = loaded(marked, {}, {parseRule("LifeHistory"), colour});
    engine->step(60);
    engine->setLaws({{}, colour});
    EXPECT_EQ(after(0, engine, Detail::CellsAndColours),
              after(60, loaded(acorn(), {}, {{}, colour}), Detail::CellsAndColours));
}

TEST_P(TableWorlds, AChangeOfRuleKeepsWhatTheStatesMean) {
    CellMap cells = drawn({"OOO"});
    cells.setState({1, 0}, 2);
    cells.setState({2, 0}, 3);
    const auto changed = [&](std::string_view from, std::string_view to) {
        const auto engine = loaded(cells, {}, {parseRule(from)});
        engine->setLaws({parseRule(to)});
        return after(0, engine);
    };
    EXPECT_EQ(changed("/2/4", "WireWorld"), cells);
    EXPECT_EQ(changed("WireWorld", "/2/4"), drawn({"OOO"}));
    EXPECT_EQ(changed("LifeHistory", "Life"), drawn({"O.O"}));
    EXPECT_EQ(changed("LifeHistory", "LifeSuper"), cells);
    EXPECT_EQ(changed("LifeSuper", "LifeInvestigator"), drawn({"O.O"}));
    EXPECT_EQ(changed("/2/4", "LifeHistory"), drawn({"O.."}));
}

}  // namespace
}  // namespace chromalife::testing
