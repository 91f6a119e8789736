// Moving and turning a selection, the phases of a pattern in hand, and the brush on hexagons.
#include <cmath>

#include "app/monkey.hpp"
#include "app/session_fixture.hpp"
#include "world/phases.hpp"

namespace chromalife::testing {
namespace {

constexpr Colour kCarried{5000, 170, 255};
constexpr Colour kLying{47000, 180, 255};

CellMap together(CellMap cells, const CellMap& more) {
    cells.overlay(more);
    return cells;
}

/// On a grid from (-20, -15) to (19, 14).
class Moving : public SessionTest {
protected:
    Moving() {
        launch({.world = {.colour = {.mode = Mode::Majority}}, .paused = true});
        send(command::Clear{});
    }
    void select(const Rect& area) {
        box = area;
        send(command::EndMove{});
    }
    /// The box follows, as in the window.
    void act(const app::Command& command) {
        send(command);
        box = session().document().movedBox().value_or(box);
    }
    void shift(Point by, int times = 1) {
        for (int done = 0; done < times; ++done) act(command::ShiftArea{box, by});
    }
    void turn(Turn turn) { act(command::TurnArea{box, turn}); }
    /// Each cell in a colour and a state of its own, with two opposite corners taken.
    void scatterOver(const Rect& area) {
        CellMap cells = randomCells(area, 0.6, {}, std::nullopt);
        cells.add(area.corner(), kCarried);
        cells.add({area.right() - 1, area.bottom() - 1}, kLying);
        int count = 0;
        for (const Point cell : cells.points()) cells.setState(cell, 255 - count++ * 37 % 255);
        send(command::Stamp{cells, {}});
        select(area);
    }

    Rect box;
};

TEST_F(Moving, NudgesPassOverOtherCellsAndUndoAsOneStep) {
    const CellMap wall = drawn({"OO", "OO", "OO"}, {5, 0});
    send(command::Stamp{glider(), {}, kCarried});
    send(command::Stamp{wall, {}, kLying});
    const CellMap before = colours();
    select({-1, -1, 5, 5});
    shift({1, 0}, 4);
    EXPECT_EQ(cells(), together(wall, glider({4, 0})));
    EXPECT_EQ(colours().colourAt({5, 0}), kCarried);
    shift({1, 0}, 6);
    EXPECT_EQ(cells(), together(wall, glider({10, 0})));
    colours().forEachCell([](Point cell, Colour colour) { EXPECT_EQ(colour, cell.x < 10 ? kLying : kCarried); });
    EXPECT_EQ(box, (Rect{9, -1, 5, 5}));

    act(command::Undo{});
    EXPECT_EQ(colours(), before);
    EXPECT_EQ(box, (Rect{-1, -1, 5, 5}));
    act(command::Redo{});
    EXPECT_EQ(cells(), together(wall, glider({10, 0})));
    EXPECT_EQ(box, (Rect{9, -1, 5, 5}));
}

TEST_F(Moving, ANewSelectionTakesAllThatIsInIt) {
    send(command::Stamp{drawn({"O..O"}), {}});
    select({0, 0, 2, 1});
    shift({2, 0});
    select(box);
    shift({0, 1});
    EXPECT_EQ(cells(), drawn({"OO"}, {2, 1}));
}

TEST_F(Moving, TurnsAndFlipsInPlaceEachAsAStepOfUndo) {
    const CellMap ell = drawn({"O..", "O..", "O..", "O..", "OOO"});
    send(command::Stamp{ell, {}});
    select({0, 0, 3, 5});
    turn(Turn::Clockwise);
    EXPECT_EQ(cells(), drawn({"OOOOO", "O....", "O...."}, {-1, 1}));
    EXPECT_EQ(box, (Rect{-1, 1, 5, 3}));
    turn(Turn::FlipAcross);
    EXPECT_EQ(cells(), drawn({"OOOOO", "....O", "....O"}, {-1, 1}));
    turn(Turn::FlipDown);
    EXPECT_EQ(cells(), drawn({"....O", "....O", "OOOOO"}, {-1, 1}));
    for (int step = 0; step < 3; ++step) act(command::Undo{});
    EXPECT_EQ(cells(), ell);
    turn(Turn::Anticlockwise);
    EXPECT_EQ(cells(), drawn({"....O", "....O", "OOOOO"}, {-1, 1}));
}

TEST_F(Moving, AWholeTurnGivesBackTheSameCellsInTheSamePlaceForAnyBox) {
    send(command::SetRule{"23/3/256"});
    forEachCellOf(Rect{2, 2, 4, 4}, [&](Point sides) {
        send(command::Clear{});
        scatterOver({-3, -2, sides.x, sides.y});
        const std::pair before(colours(), box);
        for (const Turn way : {Turn::Clockwise, Turn::Anticlockwise}) {
            for (int quarter = 1; quarter <= 4; ++quarter) {
                select(box);  // So that no turn knows of the one before.
                turn(way);
                EXPECT_EQ(std::pair(colours(), box) == before, quarter == 4) << sides.x << 'x' << sides.y;
                EXPECT_EQ(cells().bounds(), box);
            }
        }
    });
    EXPECT_EQ(told(), "");
}

TEST_F(Moving, HexagonsTurnBySixths) {
    send(command::SetRule{"34/2/256H"});
    send(command::Stamp{drawn({"OOO"}, {-1, 0}), {}});
    select({-1, 0, 3, 1});
    turn(Turn::Clockwise);
    EXPECT_EQ(cells(), drawn({"O..", ".O.", "..O"}, {-1, -1}));
    EXPECT_EQ(box, (Rect{-1, -1, 3, 3}));
    turn(Turn::Anticlockwise);
    turn(Turn::Anticlockwise);
    EXPECT_EQ(cells(), drawn({"O", "O", "O"}, {0, -1}));

    send(command::Clear{});
    scatterOver({0, 0, 4, 3});
    const std::pair before(colours(), box);
    for (int sixth = 1; sixth <= 6; ++sixth) {
        turn(Turn::Clockwise);
        EXPECT_EQ(std::pair(colours(), box) == before, sixth == 6);
        EXPECT_TRUE(box.contains(cells().bounds()));
    }
    EXPECT_EQ(told(), "");
}

TEST_F(Moving, NoCellLeavesTheGrid) {
    send(command::Stamp{drawn({"OOOOO"}), {}});
    select({-2, -2, 9, 5});
    shift({100, -100});
    EXPECT_EQ(cells(), drawn({"OOOOO"}, {15, -15}));
    EXPECT_EQ(told(app::Notice::Kind::Info), "the selection has reached the edge of the grid\n");
    turn(Turn::Clockwise);
    EXPECT_TRUE(mentions(told(), "would leave the grid"));
    shift({-15, 15});
    EXPECT_EQ(cells(), drawn({"OOOOO"}));
    EXPECT_EQ(box, (Rect{-2, -2, 9, 5}));
}

TEST_F(Moving, ItPausesTheWorldAndIsRepeatedAfterARewind) {
    send(command::Stamp{glider(), {}});
    step(4);
    send(command::SetPaused{false});
    select({1, 1, 3, 3});
    shift({-1, 0}, 3);
    EXPECT_TRUE(session().time().paused());
    turn(Turn::FlipAcross);
    step(4);
    const CellMap last = colours();
    EXPECT_EQ(cells(), drawn({".O.", "O..", "OOO"}, {-3, 2}));
    carryOut(session(), command::GoTo{0});
    EXPECT_EQ(cells(), glider());
    carryOut(session(), command::GoTo{8});
    EXPECT_EQ(colours(), last);
}

TEST_F(Moving, ABrushOnHexagonsIsRoundOnTheScreenAndItsLineHasNoGaps) {
    send(command::SetRule{"B2/S34H"});
    send(command::BeginStroke{{0, 0}, command::Pen::Toggle, {3}});
    EXPECT_EQ(cells(), drawn({"OO.", "OOO", ".OO"}, {-1, -1}));
    send(command::BeginStroke{{0, 0}, command::Pen::Toggle, {21}});
    const render::Camera screen{.hexagonal = true};
    const CellMap disc = cells();
    forEachCellOf(world().grid().rect(), [&](Point cell) {
        const glm::dvec2 away = screen.toPicture({cell.x, cell.y});
        EXPECT_EQ(disc.contains(cell), std::hypot(away.x, away.y) <= 10.5) << cell.x << ", " << cell.y;
    });
    EXPECT_EQ(strokeCells({}, {}, 2, true), drawn({"OO", ".O"}, {-1, -1}));
    EXPECT_EQ(strokeCells({0, 2}, {2, 0}, 1, true), drawn({"..O", ".OO", "OO."}));
}

Laws lawsUnder(std::string_view rule) {
    return {parseRule(rule), {.mode = Mode::Majority}};
}

TEST(Phases, AGliderTravelsOnAndBackBeyondItsStart) {
    Phases phases(glider());
    phases.stepOn({}, 0);
    EXPECT_EQ(phases.cells(), drawn({"O.O", ".OO", ".O."}, {0, 1}));
    for (int step = 1; step < 8; ++step) phases.stepOn({}, 0);
    EXPECT_EQ(phases.cells(), glider({2, 2}));
    for (int step = 0; step < 15; ++step) phases.stepBack({}, 0);
    EXPECT_EQ(phases.phase(), -7);
    EXPECT_EQ(phases.cells(), drawn({"O.O", ".OO", ".O."}, {-2, -1}));
}

TEST(Phases, TurnWithTheirPastAndKeepTheirColours) {
    Phases phases(glider().painted([](Point /*cell*/) { return kCarried; }));
    Laws laws = lawsUnder("life");
    laws.colour.mutation = 0;
    for (int step = 0; step < 4; ++step) phases.stepOn(laws, 0);
    phases.turn(Orientation::of(Turn::FlipAcross, false));
    const auto flipped = [](Point at) {
        return drawn({".O.", "O..", "OOO"}, at).painted([](Point /*cell*/) { return kCarried; });
    };
    EXPECT_EQ(phases.cells(), flipped({1, 1}));
    for (int step = 0; step < 4; ++step) phases.stepBack(laws, 0);
    EXPECT_EQ(phases.cells(), flipped({2, 0}));
}

TEST_F(Moving, APhaseIsWhatTheWorldWouldMakeOfThePattern) {
    for (const char* rule : {"345/2/4", "B2/S34H", "B03/S23", "R2,C0,M1,S5..8,B5..7,NM", "B2-a/S12"}) {
        launch({.world = {.edges = Edges::Infinite}, .paused = true});
        send(command::SetRule{rule});
        send(command::Clear{});
        step(1);
        send(command::Stamp{drawn({"OOOO.", "O.OOO", "OO.O.", ".OO.O"}), {}});
        Phases phases(cells());
        for (int press = 0; press < 2; ++press) phases.stepOn(world().laws(), world().generation());
        EXPECT_EQ(phases.phase(), world().laws().rule.alternates() ? 4 : 2) << rule;
        step(phases.phase());
        EXPECT_EQ(phases.cells(), cells()) << rule;
    }
}

TEST(Phases, SayWhyThereIsNoOtherAndStayAsTheyWere) {
    Phases growing(acorn());
    EXPECT_TRUE(mentions(messageFrom([&] { growing.stepBack({}, 0); }), "does not repeat"));
    EXPECT_TRUE(mentions(messageFrom([&] { growing.stepOn(lawsUnder("R2,C0,M0,S1..3,B0..2,NM"), 0); }), "empty space"));
    EXPECT_EQ(growing.cells(), acorn());
    EXPECT_EQ(growing.phase(), 0);
    EXPECT_TRUE(mentions(messageFrom([&] { Phases(drawn({"O"})).stepOn({}, 0); }), "dies out"));
    CellMap cells = glider();
    cells.setState({1, 0}, 2);
    EXPECT_TRUE(mentions(messageFrom([&] { Phases(cells).stepOn({}, 0); }), "states that this rule lacks"));
    cells.addRun({0, 100}, 64 * 300);
    EXPECT_TRUE(mentions(messageFrom([&] { Phases(cells).stepOn({}, 0); }), "too large to step in hand"));
}

}  // namespace
}  // namespace chromalife::testing
