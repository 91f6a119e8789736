// Editing under rule tables and marks.
#include <set>

#include "analysis/cell_fate.hpp"
#include "analysis/identification.hpp"
#include "app/session_fixture.hpp"

namespace chromalife::testing {
namespace {

class UnderATable : public SessionTest {
protected:
    void startUnder(const std::string& rule) {
        launch({.world = {.rule = GivenRule{rule}}, .paused = true});
        send(command::Clear{});
    }
    void click(Point cell, int state) {
        send(command::BeginStroke{.cell = cell, .brush = {.state = state}});
        send(command::EndStroke{});
    }
    CellMap present() { return world().engine().read(kWholePlane, Detail::Cells); }
};

TEST_F(UnderATable, TheBrushDrawsItsStateOverOthersAndErasesItsOwn) {
    startUnder("WireWorld");
    EXPECT_EQ(colour().mode, Mode::States);
    click({2, 3}, 3);
    EXPECT_EQ(present().stateAt({2, 3}), 3);
    click({2, 3}, 1);
    EXPECT_EQ(present().stateAt({2, 3}), 1);
    click({2, 3}, 1);
    EXPECT_TRUE(present().empty());
    click({2, 3}, 9);
    EXPECT_EQ(present().stateAt({2, 3}), 1);
}

TEST_F(UnderATable, ACellsFateIsItsNextState) {
    startUnder("WireWorld");
    click({0, 0}, 1);
    click({1, 0}, 3);
    click({2, 0}, 3);
    const auto fateAt = [&](Point cell) { return fateOf(world().engine(), cell).take(); };
    EXPECT_EQ(fateAt({0, 0}).nextState, 2);
    EXPECT_EQ(fateAt({1, 0}).nextState, 1);
    EXPECT_EQ(fateAt({2, 0}).fate, Fate::Stays);
}

TEST_F(UnderATable, FillSowsWhatASoupDoes) {
    startUnder("Falling-Sand");
    send(command::FillArea{{-15, -10, 30, 20}});
    std::set<int> states;
    present().forEachState([&](Point /*position*/, Cell cell) { states.insert(cell.state); });
    EXPECT_EQ(states, (std::set{1, 2, 3, 4, 5, 6, 7, 8, 9}));
}

TEST_F(UnderATable, AFileWithFewerStatesSaysWhatWasLostAndServesFilesThatNameIt) {
    startUnder("WireWorld");
    click({0, 0}, 1);
    click({1, 0}, 3);
    send(command::SetRule{folder.write(
        "Few.rule", "@RULE Few\n@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:none\n1,0,0,0,0,0,0,0,0,2")});
    EXPECT_TRUE(mentions(told(app::Notice::Kind::Warning), "1 of the cells"));
    EXPECT_EQ(present(), drawn({"O"}));
    openText("x = 2, y = 1, rule = Few\nBB!");
    EXPECT_EQ(present().population(), 2U);
}

CellMap markedGlider() {
    CellMap cells = glider();
    cells.setState({1, 0}, 3);
    cells.add({0, 0});
    cells.setState({0, 0}, 2);
    return cells;
}

TEST_F(UnderATable, APatternWithMarksIsPastedIntoLifeAsItsLiveCells) {
    startUnder("Life");
    send(command::Stamp{.cells = markedGlider(), .meaning = StateMeaning::Marks});
    EXPECT_EQ(present(), glider());
}

TEST_F(UnderATable, IdentifyLooksPastATrailButNotPastAWall) {
    startUnder("LifeHistory");
    send(command::Stamp{markedGlider()});
    const auto kind = [&] { return Identification(world().engine(), 100).advance(kNoTimeLimit).value().kind; };
    EXPECT_EQ(kind(), Identity::Kind::Spaceship);
    for (int x = 0; x < 14; ++x) click({x, 8}, 6);
    EXPECT_EQ(kind(), Identity::Kind::StillLife);
}

}  // namespace
}  // namespace chromalife::testing
