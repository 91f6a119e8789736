#include "world/glide.hpp"

#include <gtest/gtest.h>

namespace chromalife::testing {
namespace {

TEST(Glide, BetweenTwoCamerasEndsOnTheSecondByTheShorterTurn) {
    const render::Camera start{.centre = {1, 2}, .cellSize = 8, .turn = 170};
    const render::Camera end{.centre = {-30.25, 40}, .cellSize = 2, .turn = -170, .tilt = 30};
    const render::Camera found =
        Glide::between(start, end).at(chromalife::Setup::showing({.camera = start}), 1).picture.camera;
    EXPECT_NEAR(found.centre.x, -30.25, 1e-9);
    EXPECT_NEAR(found.centre.y, 40, 1e-9);
    EXPECT_EQ(found.cellSize, 2);
    EXPECT_EQ(found.turn, 190);
    EXPECT_EQ(found.tilt, 30);
}

}  // namespace
}  // namespace chromalife::testing
