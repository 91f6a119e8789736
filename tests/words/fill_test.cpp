#include "formats/images/fill.hpp"

#include <gtest/gtest.h>

#include <random>

#include "formats/images/image_cells.hpp"
#include "support/cells.hpp"
#include "words/logo.hpp"

namespace chromalife::testing {
namespace {

CellMap afterOneGeneration(const CellMap& cells) {
    CellMap next;
    forEachCellOf(cells.bounds().grown(1), [&](Point cell) {
        int block = 0;
        forEachCellOf(Rect{cell.x, cell.y, 1, 1}.grown(1), [&](Point near) { block += cells.contains(near) ? 1 : 0; });
        if (block == 3 || (block == 4 && cells.contains(cell))) next.add(cell);
    });
    return next;
}

CellMap solidBox(const Rect& box) {
    CellMap cells;
    for (int y = box.top; y < box.bottom(); ++y) cells.addRun({box.left, y}, box.width);
    return cells;
}

Pattern logoWith(const formats::ImageOptions& options) {
    return std::get<Pattern>(formats::readDocument(logoOn(255), options).content);
}

TEST(Fill, OfNoneIsAStillLifeWhateverTheShape) {
    std::mt19937 random(14);
    const auto below = [&](unsigned limit) { return static_cast<int>(random() % limit); };
    for (int trial = 0; trial < 12; ++trial) {
        CellMap shape;
        for (int part = 0; part < 8; ++part)
            shape.overlay(solidBox({below(40) - 20, below(40) - 20, 4 + below(14), 4 + below(14)}));
        const CellMap still = formats::filled(shape, 0);
        EXPECT_GT(still.population(), shape.population() / 5) << trial;
        EXPECT_EQ(afterOneGeneration(still), still) << trial;
    }
}

TEST(Fill, FromAHalfUpIsTheDensity) {
    const CellMap box = solidBox({0, 0, 100, 100});
    for (const double fill : {0.5, 0.8})
        EXPECT_NEAR(static_cast<double>(formats::filled(box, fill).population()), fill * 10'000, 200);
    EXPECT_EQ(formats::filled(box, 1), box);
}

TEST(Fill, KeepsThinLinesAndTakesAnyShape) {
    const CellMap line = solidBox({-30, 7, 60, 1});
    for (const double fill : {0.0, 1e-300, 0.2, 0.499}) {
        EXPECT_EQ(formats::filled(line, fill), line);
        EXPECT_TRUE(formats::filled({}, fill).empty());
    }
}

TEST(Fill, OnlyTakesCellsFromAnImageAndOnlyIfAsked) {
    const CellMap whole = logoWith({}).cells;
    EXPECT_EQ(whole.population(), 2U * 40 * 40);
    const CellMap thinned = logoWith({.fill = 0.2}).cells;
    EXPECT_NEAR(static_cast<double>(thinned.population()), 1100, 300);
    EXPECT_EQ(thinned, whole.filtered([&](Point at, Cell /*cell*/) { return thinned.contains(at); }));
    EXPECT_EQ(thinned, logoWith({.fill = 0.2}).cells);
}

TEST(Pictures, AreShrunkEvenlyAndKnownByTheirBorder) {
    const formats::Image onBlack = formats::decodeCleanly(logoOn(20));
    EXPECT_TRUE(formats::hasDarkBorder(onBlack));
    EXPECT_FALSE(formats::hasDarkBorder(formats::decodeCleanly(logoOn(255))));
    EXPECT_FALSE(formats::hasDarkBorder({{1, 1}, {0, 0, 0, 0}}));
    const formats::Image tenth = formats::shrunkTo(onBlack, 12);
    EXPECT_EQ(tenth.size, (Size{12, 6}));
    EXPECT_EQ(formats::patternFromImage(tenth, {.invert = true}).cells.bounds(), (Rect{1, 1, 10, 4}));
}

}  // namespace
}  // namespace chromalife::testing
