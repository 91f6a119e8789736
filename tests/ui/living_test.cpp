// What the window does by itself: the icon, hiding at rest, and keeping up without a GPU.
#include <gtest/gtest.h>

#include "support/named.hpp"
#include "ui/frames/quality_scaler.hpp"
#include "ui/shell/living_icon.hpp"
#include "ui/shell/overlay_auto_hide.hpp"

namespace chromalife::ui {
namespace {

CellMap mapOf(std::initializer_list<Point> points) {
    CellMap cells;
    for (const Point point : points) cells.add(point);
    return cells;
}

/// The steps until the population is no longer what it was.
int stepsToReseed(LivingIcon icon) {
    const std::uint64_t population = icon.cells().population();
    int steps = 0;
    for (; icon.cells().population() == population && steps < 1000; ++steps) icon.step();
    EXPECT_GT(icon.cells().population(), 20U);
    return steps;
}

TEST(LivingIcon, StartsFromAGlider) {
    LivingIcon icon(1);
    const CellMap first = icon.cells();
    EXPECT_EQ(first.population(), 5U);
    for (int step = 0; step < 4; ++step) icon.step();
    EXPECT_EQ(icon.cells().points(), first.moved({1, 1}).points());
}

TEST(LivingIcon, ReseedsWhenDeadStillBlinkingOrCircling) {
    EXPECT_EQ(stepsToReseed({1, mapOf({{0, 0}})}), 1);
    EXPECT_EQ(stepsToReseed({1, mapOf({{0, 0}, {1, 0}, {0, 1}, {1, 1}})}), 1);
    EXPECT_EQ(stepsToReseed({1, mapOf({{0, 0}, {1, 0}, {2, 0}})}), 2);
    // A glider takes four generations to move by a cell.
    EXPECT_EQ(stepsToReseed(LivingIcon(1)), 4 * LivingIcon::kCellsAcross);
}

TEST(LivingIcon, DrawsBrightCellsOnADarkTileWithRoundCorners) {
    for (const int side : {16, 32, 48}) {
        const formats::Image image = LivingIcon(7).image(side);
        int bright = 0;
        for (std::size_t at = 0; at < image.rgba.size(); at += 4) {
            bright += std::max({image.rgba[at], image.rgba[at + 1], image.rgba[at + 2]}) > 128 ? 1 : 0;
        }
        EXPECT_EQ(bright, 5 * (side / 16) * (side / 16));
        EXPECT_EQ(image.rgba[3], 0);
        EXPECT_EQ(image.rgba[4 * (side / 2) + 3], 255);
    }
}

constexpr OverlayAutoHide::Situation kAmbient{.overlayMayHide = true};

TEST(OverlayAutoHide, WaitsLongerAtFirstThenFadesAndComesBack) {
    OverlayAutoHide autoHide(100);
    autoHide.update(100, kAmbient);
    autoHide.stir(101);
    EXPECT_FALSE(autoHide.update(107, kAmbient));
    EXPECT_TRUE(autoHide.update(108.35, kAmbient));
    EXPECT_NEAR(autoHide.opacity(), 0.5, 0.01);
    EXPECT_FALSE(autoHide.pointerHidden());
    autoHide.update(110, kAmbient);
    EXPECT_EQ(autoHide.opacity(), 0);
    EXPECT_TRUE(autoHide.pointerHidden());

    autoHide.stir(110);
    EXPECT_GT(autoHide.opacity(), 0);
    autoHide.update(112.9, kAmbient);
    EXPECT_EQ(autoHide.opacity(), 1);
    EXPECT_FALSE(autoHide.pointerHidden());
    autoHide.update(114, kAmbient);
    EXPECT_EQ(autoHide.opacity(), 0);
}

TEST(OverlayAutoHide, StaysWhileInUseAndThenWaitsAfresh) {
    OverlayAutoHide autoHide(0);
    EXPECT_FALSE(autoHide.update(50, {}));
    EXPECT_FALSE(autoHide.update(500, kAmbient));
    EXPECT_FALSE(autoHide.update(502, kAmbient));
    EXPECT_TRUE(autoHide.update(504, kAmbient));
}

TEST(OverlayAutoHide, HidesThePointerAloneInFullscreen) {
    OverlayAutoHide autoHide(0);
    autoHide.update(1, {.pointerMayHide = true});
    EXPECT_EQ(autoHide.nextChange(), 3);
    EXPECT_TRUE(autoHide.update(3, {.pointerMayHide = true}));
    EXPECT_TRUE(autoHide.pointerHidden());
    EXPECT_EQ(autoHide.opacity(), 1);
    EXPECT_GT(autoHide.nextChange(), 1e9);
}

render::Picture pictureIn(std::string_view look) {
    return {.look = lookNamed(look)};
}

/// Returns how often the picture became cheaper.
int drawFrames(QualityScaler& scaler, int count, const QualityScaler::Frame& frame,
               std::string_view look = "luminous") {
    int changes = 0;
    for (int index = 0; index < count; ++index) changes += scaler.observe(frame, pictureIn(look)) ? 1 : 0;
    return changes;
}

constexpr QualityScaler::Frame kSlow{0.05, 0.001};
constexpr QualityScaler::Frame kQuick{0.01, 0.001};

TEST(QualityScaler, CoarsensTheHazeThenDropsItThenTheShapesAndStaysThere) {
    const render::Picture full = pictureIn("luminous");
    QualityScaler scaler(true);
    EXPECT_EQ(drawFrames(scaler, 35, kSlow), 0);
    EXPECT_EQ(scaler.applied(full), full);
    EXPECT_EQ(drawFrames(scaler, 10, kSlow), 1);
    EXPECT_TRUE(scaler.applied(full).coarseHaze);
    EXPECT_EQ(scaler.applied(full).look, full.look);
    EXPECT_EQ(drawFrames(scaler, 40, kSlow), 1);
    EXPECT_FALSE(scaler.applied(full).look.hasHaze());
    EXPECT_EQ(scaler.applied(full).look.shape, full.look.shape);
    EXPECT_EQ(drawFrames(scaler, 1000, kSlow), 1);
    EXPECT_EQ(drawFrames(scaler, 1000, kQuick), 0);
    EXPECT_EQ(scaler.applied(full).look.shape, render::CellShape::Square);
    EXPECT_EQ(scaler.applied(full).look.gap, 0);

    scaler.giveWay();
    EXPECT_EQ(drawFrames(scaler, 1000, kSlow), 0);
    EXPECT_EQ(scaler.applied(full), full);
}

TEST(QualityScaler, SkipsTheStepsThatWouldSaveNothing) {
    QualityScaler scaler(true);
    EXPECT_EQ(drawFrames(scaler, 45, kSlow, "crisp"), 1);
    EXPECT_EQ(scaler.level(), QualityScaler::Level::NoShapes);
}

TEST(QualityScaler, TriesTheFullLookAgainForThreeNewWorlds) {
    QualityScaler scaler(true);
    for (std::uint64_t world = 1; world <= 4; ++world) {
        scaler.watch(world);
        EXPECT_EQ(drawFrames(scaler, 1000, kSlow), 3);
        scaler.watch(world);
        EXPECT_EQ(scaler.level(), QualityScaler::Level::NoShapes);
    }
    scaler.watch(5);
    EXPECT_EQ(scaler.level(), QualityScaler::Level::NoShapes);
}

TEST(QualityScaler, BlamesTheLookOnlyForWhatItCosts) {
    QualityScaler scaler(true);
    EXPECT_EQ(drawFrames(scaler, 1000, {0.02, 0.5}), 0) << "a slow world";
    EXPECT_EQ(drawFrames(scaler, 1000, {0.05, 0.001, 0.1}), 0) << "--max-fps 10";
    EXPECT_EQ(drawFrames(scaler, 1000, kSlow, "plain"), 0) << "nothing to drop";
    for (int stall = 0; stall < 50; ++stall) {
        EXPECT_EQ(drawFrames(scaler, 1, {5, 0}) + drawFrames(scaler, 30, kQuick), 0);
    }
    QualityScaler inactive(false);
    EXPECT_EQ(drawFrames(inactive, 1000, kSlow), 0);
}

}  // namespace
}  // namespace chromalife::ui
