// Where the camera puts the plane, and which samples it needs.
#include <gtest/gtest.h>

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_projection.hpp>
#include <glm/ext/matrix_transform.hpp>

#include "core/scene.hpp"
#include "render/coverage.hpp"

namespace chromalife::testing {
namespace {

TEST(Camera, ZoomKeepsThePointUnderThePointer) {
    render::Camera camera{{10.25, -3}, 4, {640, 480}};
    const glm::dvec2 pointer{500, 90};
    const glm::dvec2 before = camera.pointAt(pointer);
    camera.zoomTo(13.7, pointer);
    EXPECT_NEAR(camera.pointAt(pointer).x, before.x, 0.2);
    EXPECT_NEAR(camera.pointAt(pointer).y, before.y, 0.2);
}

TEST(Camera, AHexagonTouchesItsSixNeighboursAndNoOthers) {
    const render::Camera camera{{5, 9}, 10, {640, 480}, true};
    const Rule rule = parseRule("B2/S34H");
    forEachCellOf({-1, -1, 3, 3}, [&](Point offset) {
        const glm::dvec2 step = camera.pixelOf({offset.x, offset.y}) - camera.pixelOf({0, 0});
        const double neighbourly = offset == Point{} ? 0 : 10;
        EXPECT_NEAR(std::hypot(step.x, step.y), rule.covers(offset) ? neighbourly : 10 * std::sqrt(3), 1e-9);
    });
}

TEST(Camera, HexagonsFillOrFitThePictureAndFollowThePointer) {
    for (const double cellSize : {1.0, 4.0, 13.0, 100.0}) {
        render::Camera camera{{}, cellSize, {641, 363}, true};
        const Rect area = Rect::centred(camera.cellsFilling());
        camera.fillWith(area);
        forEachCellOf({0, 0, 641, 363}, [&](Point pixel) {
            if (pixel.x % 640 != 0 && pixel.y % 362 != 0) return;
            const Point cell = camera.cellAt({pixel.x + 0.5, pixel.y + 0.5});
            ASSERT_TRUE(area.contains(cell) && camera.visibleCells().contains(cell)) << cellSize;
        });
        camera.fit(area, {0, 0, 641, 363}, kLargestCellSize);
        EXPECT_GE(camera.pixelOf({area.left, area.bottom()}).x, -1) << cellSize;
        EXPECT_LE(camera.pixelOf({area.right(), area.top}).x, 642) << cellSize;

        const glm::dvec2 point = camera.pointAt({500, 90});
        camera.zoomTo(2 * camera.cellSize, {500, 90});
        camera.panBy({-30, 40});
        EXPECT_NEAR(camera.pixelOf(point).x, 470, 2);
        EXPECT_NEAR(camera.pixelOf(point).y, 130, 2);
    }
}

TEST(Camera, APanKeepsTheNumberOfSamplesAndTheViewWithinThem) {
    for (const Grid grid : {Grid{}, Grid{Edges::Dead, {3001, 2003}}}) {
        for (const auto& [cellSize, hexagonal] : {std::pair{0.7, false}, {1.0, false}, {5.3, false}, {3.1, true}}) {
            render::Camera camera{{-1700, -1200}, cellSize, {641, 363}, hexagonal};
            const Size count = render::coverageOf(camera, grid).samples.count;
            for (; camera.centre.x < 1700; camera.panBy({-7.3, -5.1})) {
                const SampleGrid samples = render::coverageOf(camera, grid).samples;
                ASSERT_EQ(samples.count, count) << cellSize;
                const Rect glowing = camera.visibleCells().grown(12).intersected(grid.rect());
                ASSERT_TRUE(glowing.empty() || samples.area().contains(glowing)) << cellSize;
            }
        }
    }
}

TEST(Camera, SamplesFollowThePixelsAndNotTheWorld) {
    for (const Grid grid : {Grid{}, Grid{Edges::Wrap, {kMaxGridSide, kMaxGridSide}}}) {
        for (int doubling = 0; doubling <= 30; ++doubling) {
            const render::Camera camera{
                {12345.5, -999}, std::ldexp(1.0, doubling - render::kHighestLevel) * 0.999, {1280, 720}};
            const SampleGrid samples = render::coverageOf(camera, grid).samples;
            EXPECT_LE(samples.count.area(), 1400 * 800);
            EXPECT_TRUE(samples.area().contains(camera.visibleCells().intersected(grid.rect()))) << doubling;
        }
    }
}

/// By GLM's own matrices, in a space with x to the right, y up the unturned picture and z towards the camera.
glm::dvec2 seenThroughGlm(const render::Camera& camera, glm::dvec2 point) {
    const double height = camera.viewport.height;
    const double tilt = glm::radians(camera.tilt);
    const glm::dvec3 eye = glm::dvec3(0, -std::sin(tilt), std::cos(tilt)) * (camera.focalLength() / camera.cellSize);
    const glm::dmat4 view = glm::rotate(glm::lookAt(eye, {0, 0, 0}, {0, 1, 0}), glm::radians(-camera.turn), {0, 0, 1});
    const glm::dmat4 lens =
        glm::perspective(2 * std::atan(height / 2 / camera.focalLength()), camera.viewport.width / height, 0.1, 1e4);
    const glm::dvec3 pixel = glm::project(glm::dvec3(point.x - camera.centre.x, camera.centre.y - point.y, 0), view,
                                          lens, glm::dvec4(0, 0, camera.viewport.width, height));
    return {pixel.x, height - pixel.y};
}

TEST(Camera, TurnedAndTiltedItIsAPinhole) {
    for (const auto& [turn, tilt] : {std::pair{90.0, 0.0}, {0.0, 45.0}, {-37.0, 62.0}, {200.0, 80.0}}) {
        const render::Camera camera{
            .centre = {7.5, -3}, .cellSize = 9, .viewport = {640, 400}, .turn = turn, .tilt = tilt};
        forEachCellOf({-8, -20, 30, 30}, [&](Point cell) {
            const glm::dvec2 middle(cell.x + 0.5, cell.y + 0.5);
            const glm::dvec2 pixel = seenThroughGlm(camera, middle);
            ASSERT_LT(glm::distance(camera.pixelOf(middle), pixel), 1e-6) << camera.turn;
            ASSERT_EQ(camera.cellAt(pixel), cell) << camera.turn;
        });
    }
}

TEST(Camera, AQuarterTurnTakesTheRightToTheBottom) {
    const render::Camera camera{.cellSize = 10, .viewport = {200, 200}, .turn = 90};
    EXPECT_LT(glm::distance(camera.pixelOf({5, 0}), {100, 150}), 1e-9);
}

TEST(Camera, TiltedItKeepsHoldOfWhatIsZoomedOrDragged) {
    render::Camera camera{.centre = {3, 4}, .cellSize = 6, .viewport = {640, 400}, .turn = 130, .tilt = 55};
    const glm::dvec2 point = camera.pointAt({500, 120});
    camera.zoomTo(11, {500, 120});
    EXPECT_LT(glm::distance(camera.pixelOf(point), {500, 120}), 1e-6);
    camera.drag({500, 120}, {90, 330});
    EXPECT_LT(glm::distance(camera.pixelOf(point), {90, 330}), 1e-6);
}

TEST(Camera, TheSkyHoldsNoCellAndWhatIsBehindIsCutOff) {
    const render::Camera camera{.cellSize = 6, .viewport = {640, 400}, .tilt = 80};
    EXPECT_FALSE(camera.seesPlaneAt({320, 20}));
    EXPECT_TRUE(camera.seesPlaneAt({320, 200}));
    // The camera stands over y = 72.
    const std::vector<glm::dvec2> pixels = camera.project({{-5, 0}, {5, 0}, {5, 500}, {-5, 500}});
    ASSERT_EQ(pixels.size(), 4U);
    EXPECT_GT(pixels[2].y, 400);
    EXPECT_GT(pixels[2].x, pixels[1].x);
}

TEST(Camera, ItFitsAnAreaAtAnyAngleAndWastesLittle) {
    const Rect area{-30, 10, 90, 25};
    const Rect free{50, 0, 400, 340};
    for (const auto& [turn, tilt] : {std::pair{90.0, 0.0}, {30.0, 50.0}, {-100.0, 78.0}}) {
        render::Camera camera{.viewport = {640, 400}, .turn = turn, .tilt = tilt};
        camera.fit(area, free, kLargestCellSize);
        EXPECT_TRUE(camera.shows(area, free)) << turn;
        camera.zoomTo(1.2 * camera.cellSize, {250, 170});
        EXPECT_FALSE(camera.shows(area, free)) << turn;
    }
}

TEST(Camera, OnlyAPlainWrapRepeatsAndNeverUnderAFlatCamera) {
    const Grid torus{Edges::Wrap, {40, 30}};
    render::Camera camera{.cellSize = 4, .viewport = {160, 120}};
    EXPECT_EQ(camera.periodOf(torus), Size{});
    camera.turn = 10;
    EXPECT_EQ(camera.periodOf(torus), torus.size) << "it filled the picture";
    camera.cellSize = 2;
    EXPECT_EQ(camera.periodOf(torus), Size{});
    camera.tilt = 10;
    EXPECT_EQ(camera.periodOf(torus), torus.size);
    EXPECT_EQ(camera.periodOf({Edges::Wrap, {0, 30}}), (Size{0, 30}));
    EXPECT_EQ(camera.periodOf({Edges::Dead, {40, 30}}), Size{});
    EXPECT_EQ(render::folded({25, -16}, torus, torus.size), (Point{-15, 14}));
}

TEST(Camera, AtAnyAngleAndDepthSamplesFollowThePixelsAndAnOrbitKeepsThem) {
    for (const Grid grid : {Grid{}, Grid{Edges::Wrap, {kMaxGridSide, 3000}}, Grid{Edges::Dead, {900, 90'000}}}) {
        for (const int depth : {0, 64, kGreatestDepth}) {
            for (int doubling = 0; doubling <= 30; ++doubling) {
                render::Camera camera{.centre = {300.5, -999},
                                      .cellSize = std::ldexp(1.0, doubling - render::kHighestLevel),
                                      .viewport = {1280, 720},
                                      .turn = 5,
                                      .tilt = 70,
                                      .depth = depth};
                const SampleGrid samples = render::coverageOf(camera, grid).samples;
                EXPECT_LE(samples.count.area(), 5 * 1280 * 720) << doubling;
                EXPECT_LE(samples.count.area() * depth, 100'000'000) << doubling;
                EXPECT_TRUE(samples.area().contains(Point{300, -999})) << doubling;
                camera.turn = 140;
                EXPECT_EQ(render::coverageOf(camera, grid).samples, samples) << doubling;
            }
        }
    }
}

}  // namespace
}  // namespace chromalife::testing
