// The ghost, and what the mouse does with each tool.
#include <GLFW/glfw3.h>
#include <gtest/gtest.h>

#include "support/cells.hpp"
#include "ui/tools/pointer.hpp"

namespace chromalife::testing {
namespace {

namespace command = app::command;

TEST(Ghost, TurnsClockwiseAndFlipsAboutItsMiddleWithItsColours) {
    constexpr Colour kMarked{1, 2, 3};
    const auto marked = [&](Point cell) { return cell == Point{70, 9} ? kMarked : Colour{}; };
    ui::Ghost ghost({}, drawn({"O.", "O.", "OO"}, {70, 9}).painted(marked), "");
    const auto shape = [&] {
        CellMap cells = ghost.cells();
        cells.dropColours();
        return cells;
    };
    ghost.turn(Orientation::of(Turn::Clockwise, false));
    EXPECT_EQ(shape(), drawn({"OOO", "O.."}, {-1, -1}));
    EXPECT_EQ(ghost.cells().colourAt({1, -1}), kMarked);
    ghost.turn(Orientation::of(Turn::FlipAcross, false));
    EXPECT_EQ(shape(), drawn({"OOO", "..O"}, {-1, -1}));
    ghost.turn(Orientation::of(Turn::FlipDown, false));
    EXPECT_EQ(shape(), drawn({"..O", "OOO"}, {-1, -1}));
    EXPECT_EQ(ghost.cells().colourAt({-1, 0}), kMarked);
}

TEST(Ghost, OfHexagonsTurnsBySixthsAndKeepsItsCellsTouching) {
    const CellMap southEast = drawn({"O..", ".O.", "..O"}, {-1, -1});
    const CellMap southWest = drawn({"O", "O", "O"}, {0, -1});
    ui::Ghost ghost({}, drawn({"OOO"}), "");
    ghost.turn(Orientation::of(Turn::Clockwise, true));
    EXPECT_EQ(ghost.cells(), southEast);
    ghost.turn(Orientation::of(Turn::FlipAcross, true));
    EXPECT_EQ(ghost.cells(), southWest);
    ghost.turn(Orientation::of(Turn::FlipDown, true));
    EXPECT_EQ(ghost.cells(), southEast);
}

TEST(Ghost, OfManyCellsIsDrawnInFewSquaresThatCoverThem) {
    CellMap block;
    for (int y = 0; y < 200; ++y) block.addRun({0, y}, 200);
    const ui::Ghost ghost({}, block, "");
    EXPECT_LE(ghost.squares().size(), ui::Ghost::kMostSquares);
    Rect covered;
    for (const Rect& square : ghost.squares()) covered = covered.united(square);
    EXPECT_EQ(covered, (Rect{-100, -100, 200, 200}));
}

/// Cells of 10 pixels, with cell (0, 0) at pixel (100, 100).
class Mouse : public ::testing::Test {
protected:
    void moveTo(Point cell) { pointer.move({105 + 10 * cell.x, 105 + 10 * cell.y}, camera); }
    std::optional<app::Command> drag(Point from, Point to, int button = GLFW_MOUSE_BUTTON_LEFT) {
        moveTo(from);
        std::optional<app::Command> first = pointer.press({button}, camera, {Edges::Wrap, {10, 10}});
        moveTo(to);
        pointer.release({button, 0, false});
        return first;
    }

    render::Camera camera{.cellSize = 10, .viewport = {200, 200}};
    ui::Tools tools;
    ui::Pointer pointer{tools};
};

TEST_F(Mouse, SelectsInAnyDirectionWithinTheGridAndAClickSelectsNothing) {
    tools.tool = ui::Tool::Select;
    EXPECT_FALSE(drag({2, 1}, {-8, -1}));
    EXPECT_EQ(tools.selection, (Rect{-5, -1, 8, 3}));
    drag({0, 0}, {0, 0});
    EXPECT_FALSE(tools.selection);
}

TEST_F(Mouse, PutsAGhostDownUnlessItMissesTheGrid) {
    tools.ghost.emplace(ui::Pickup{}, glider(), "");
    drag({9, 9}, {9, 9});
    EXPECT_EQ(std::get<command::Stamp>(drag({2, 3}, {4, 4}).value()).at, (Point{2, 3}));
    EXPECT_FALSE(tools.ghost);

    tools.ghost.emplace(ui::Pickup{}, glider(), "");
    EXPECT_FALSE(drag({0, 0}, {0, 0}, GLFW_MOUSE_BUTTON_RIGHT));
    EXPECT_FALSE(tools.ghost);
}

TEST_F(Mouse, PutsAParkedGhostDownWhereItIsOrCallsItBack) {
    for (const Point clicked : {Point{-3, -3}, Point{3, 2}, Point{-3, 3}}) {
        tools.ghost.emplace(ui::Pickup{}, glider(), "");
        moveTo({-3, -3});
        tools.ghost->park(Point{2, 2});
        const std::optional<app::Command> sent = drag(clicked, clicked);
        if (clicked == Point{-3, 3}) {
            EXPECT_FALSE(sent);
            EXPECT_FALSE(tools.ghost.value().parked());
        } else {
            EXPECT_EQ(std::get<command::Stamp>(sent.value()).at, (Point{2, 2}));
        }
    }
}

TEST_F(Mouse, InACopyOfAWrappedWorldItDrawsAndSelectsInTheWorldItself) {
    camera.depth = 1;
    moveTo({4, 0});
    pointer.press({GLFW_MOUSE_BUTTON_LEFT}, camera, {Edges::Wrap, {10, 10}});
    const auto strokeAt = [&](double x) {
        return std::get<command::ContinueStroke>(pointer.move({x, 105}, camera).value());
    };
    const command::ContinueStroke across = strokeAt(155);
    EXPECT_EQ(across.cell, (Point{-5, 0}));
    EXPECT_EQ(across.across, (Point{10, 0}));
    EXPECT_EQ(strokeAt(175).across, Point{});
    pointer.release({GLFW_MOUSE_BUTTON_LEFT, 0, false});

    tools.tool = ui::Tool::Select;
    drag({7, -8}, {9, -7});
    EXPECT_EQ(tools.selection, (Rect{-3, 2, 3, 2}));
}

TEST_F(Mouse, ItOrbitsWithCtrlOrItsToolAndDrawsNothingInTheSky) {
    for (const int modifiers : {GLFW_MOD_CONTROL, 0}) {
        tools.tool = modifiers == 0 ? ui::Tool::Orbit : ui::Tool::Draw;
        moveTo({0, 0});
        EXPECT_FALSE(pointer.press({GLFW_MOUSE_BUTTON_LEFT, modifiers}, camera, {}));
        const auto orbit = std::get<command::Orbit>(pointer.move({55, 80}, camera).value());
        EXPECT_EQ(std::pair(orbit.turn, orbit.tilt), std::pair(40.0, 20.0));
        EXPECT_FALSE(pointer.release({GLFW_MOUSE_BUTTON_LEFT, 0, false}));
    }
    tools.tool = ui::Tool::Draw;
    camera.tilt = 80;
    EXPECT_FALSE(drag({0, -9}, {1, -9}));
}

}  // namespace
}  // namespace chromalife::testing
