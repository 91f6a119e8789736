#include "core/quadtree.hpp"

#include <gtest/gtest.h>

#include <random>

#include "support/cells.hpp"

namespace chromalife::testing {
namespace {

/// Clumps, so that leaves and tiles are shared, within `reach` of the origin.
CellMap scattered(unsigned seed, int reach, int states) {
    std::mt19937 random(seed);
    const auto upTo = [&](int most) { return static_cast<int>(random() % static_cast<unsigned>(most)); };
    CellMap cells;
    for (int clump = 0; clump < 6; ++clump) {
        const Point corner{upTo(2 * reach - 40) - reach, upTo(2 * reach - 40) - reach};
        for (int count = 0; count < 200; ++count) {
            const Point cell = corner + Point{upTo(40), upTo(40)};
            cells.add(cell);
            cells.setState(cell, static_cast<std::uint8_t>(1 + upTo(states - 1)));
        }
    }
    return cells;
}

/// A square of 2^level live cells, as a node.
Quadtree::Index solidSquare(Quadtree::Builder& builder, int level) {
    Quadtree::Plane full;
    full.fill(0xffff);
    Quadtree::Index node = builder.leaf({&full, 1});
    for (int at = Quadtree::kLeafLevel + 1; at <= level; ++at) node = builder.branch(at, {node, node, node, node});
    return node;
}

Quadtree solidTree(int level) {
    Quadtree::Builder builder(1);
    const Quadtree::Index root = solidSquare(builder, level);
    return std::move(builder).finish(level, root);
}

TEST(Quadtree, HoldsWhatACellMapHolds) {
    for (unsigned seed = 0; seed < 24; ++seed) {
        const int states = std::array{2, 3, 256}[seed % 3];
        const CellMap cells = scattered(seed, seed % 2 == 0 ? 50 : kPlaneReach, states);
        const Quadtree tree(cells);
        EXPECT_EQ(tree.cellsIn(kWholePlane), cells) << seed;
        EXPECT_EQ(tree.population(), cells.population()) << seed;
        EXPECT_EQ(tree.bounds(), WideRect(cells.bounds())) << seed;
        EXPECT_EQ(tree.cellsIn({-7, -3, 30, 21}), cells.cropped({-7, -3, 30, 21})) << seed;
        int highest = 0;
        cells.forEachState([&](Point /*position*/, Cell cell) { highest = std::max<int>(highest, cell.state); });
        EXPECT_EQ(tree.highestState(), highest) << seed;
    }
}

TEST(Quadtree, IsEditedAsACellMapIs) {
    for (unsigned seed = 0; seed < 12; ++seed) {
        const CellMap below = scattered(seed, 60, seed % 2 == 0 ? 2 : 9);
        const CellMap above = scattered(seed + 100, seed % 3 == 0 ? 5000 : 60, seed % 4 < 2 ? 2 : 5);
        CellMap both = below;
        both.overlay(above);
        EXPECT_EQ(Quadtree(below).with(above), Quadtree(both)) << seed;
        EXPECT_EQ(Quadtree(below).without(above).cellsIn(kWholePlane), below.filtered([&](Point at, Cell /*cell*/) {
            return !above.contains(at);
        })) << seed;
        EXPECT_EQ(Quadtree(both).withStatesBelow(3).cellsIn(kWholePlane), both.filtered([](Point /*at*/, Cell cell) {
            return cell.state < 3;
        })) << seed;
        EXPECT_EQ(Quadtree(both).without(both), Quadtree()) << seed;
    }
}

TEST(Quadtree, TreesDifferByOneCellInTheMiddle) {
    EXPECT_NE(Quadtree(drawn({"OO.O", "O..O"})), Quadtree(drawn({"O.OO", "O..O"})));
}

TEST(Quadtree, CountsPast64BitsAndIsEditedAtTheCostOfItsNodes) {
    const Quadtree solid = solidTree(62);
    EXPECT_EQ(withCommas(solid.population()), "21,267,647,932,558,653,966,460,912,964,485,513,216");
    EXPECT_EQ(solid.bounds(), (WideRect{-kWideReach / 2, 1 - kWideReach / 2, kWideReach, kWideReach}));
    EXPECT_TRUE(solid.large());

    const Quadtree holed = solid.without(drawn({"O"}, {5, 5}));
    EXPECT_EQ(holed.population(), solid.population() - 1);
    EXPECT_EQ(holed.cellsIn({4, 5, 3, 1}), drawn({"O.O"}, {4, 5}));
    EXPECT_LT(holed.bytes(), 4000U);
}

TEST(Quadtree, RefusesCellsBeyondTheWidePlane) {
    EXPECT_THROW(solidTree(63), BeyondWidePlane);
    EXPECT_THROW(solidTree(200), BeyondWidePlane);
}

TEST(Quadtree, DropsEmptyMarginsOfAnyWidth) {
    Quadtree::Builder builder(1);
    Quadtree::Index node = solidSquare(builder, 6);
    for (int level = 7; level < 300; ++level) node = builder.branch(level, {node, 0, 0, 0});
    const Quadtree::Index root = builder.branch(300, {0, 0, 0, node});
    const Quadtree tree = std::move(builder).finish(300, root);
    EXPECT_EQ(tree.level(), 7);
    EXPECT_EQ(tree.bounds(), (WideRect{0, 1, 64, 64}));
    EXPECT_EQ(tree.tiles(), 1U);
    EXPECT_FALSE(tree.large());
}

}  // namespace
}  // namespace chromalife::testing
