#include <gtest/gtest.h>

#include <vector>

#include "core/error.hpp"
#include "ui/shell/preview.hpp"
#include "ui/shell/screensaver.hpp"
#include "ui/window/monitor_layout.hpp"

namespace chromalife::ui {
namespace {

/// A laptop, an upright monitor on its left that starts higher, and a projector on its right that ends lower.
const std::vector<Monitor> kDesk{
    {"laptop", {0, 0, 1920, 1080}}, {"upright", {-1080, -900, 1080, 1920}}, {"projector", {1920, 500, 1280, 720}}};

TEST(Monitors, OnePictureCoversThemAll) {
    EXPECT_EQ(boundsOf(kDesk), (Rect{-1080, -900, 4280, 2120}));
    const std::vector<Rect> areas{kDesk[0].area, kDesk[1].area, kDesk[2].area};
    EXPECT_EQ(outermostOf(areas), (OutermostMonitors{.top = 1, .bottom = 2, .left = 1, .right = 2}));
}

TEST(Monitors, AWindowBelongsToTheOneThatShowsMostOfIt) {
    EXPECT_EQ(monitorShowing(kDesk, {1800, 600, 400, 300}), 2);
    EXPECT_EQ(monitorShowing(kDesk, {1600, 600, 400, 300}), 0);
    EXPECT_EQ(monitorShowing(kDesk, {9000, 9000, 400, 300}), 0);
}

TEST(Monitors, TheControlsKeepOffThePictureAndItsMirror) {
    const std::vector<Monitor> mirrored{
        {"laptop", {0, 0, 1920, 1080}}, {"mirror", {0, 0, 1280, 720}}, {"desk", {1920, 0, 800, 600}}};
    EXPECT_EQ(monitorBeside(mirrored, 0), 2);
    EXPECT_EQ(monitorBeside(mirrored, 2), 0);
    EXPECT_EQ(monitorBeside(std::span(mirrored).first(2), 1), 1);
    EXPECT_EQ(monitorBeside(mirrored, kAllMonitors), kAllMonitors);
}

TEST(Preview, HasThePicturesShapeAndLeadsBackToItsPixels) {
    const Preview preview = Preview::fitted({1920, 1080}, {60, 10, 480, 470});
    EXPECT_EQ(preview.area, (Rect{60, 110, 480, 270}));
    EXPECT_EQ(preview.toPicture({60, 110}), glm::dvec2(2, 2));
    EXPECT_EQ(preview.toPicture({539, 379}), glm::dvec2(1918, 1078));
    EXPECT_EQ(preview.toWindow({960, 540}), glm::dvec2(300, 245));
    EXPECT_TRUE(preview.contains({539, 379}));
    EXPECT_FALSE(preview.contains({540, 379}));
    EXPECT_FALSE(Preview::fitted({1920, 1080}, {}).area.empty());
}

TEST(WindowId, IsDecimalOrHexadecimal) {
    EXPECT_EQ(parseWindowId("44040199"), 0x2a00007U);
    EXPECT_EQ(parseWindowId("0x2A00007 "), 0x2a00007U);
    EXPECT_EQ(parseWindowId("010"), 10U);
    for (const char* bad : {"", "0", "0x", "-1", "0x-1", "2a00007", "12 34", "0x100000000", "root"})
        EXPECT_THROW(parseWindowId(bad), InputError) << bad;
}

TEST(WindowId, TheFlagComesBeforeTheVariableAndThatBeforeTheRoot) {
    const auto adapted = [](WindowOptions options, const char* variable) {
        adaptToScreensaver(options, variable);
        return options;
    };
    EXPECT_EQ(adapted({.windowId = 5}, "0x7").windowId, 5U);
    EXPECT_EQ(adapted({.root = true}, "0x7").windowId, 7U);
    EXPECT_EQ(adapted({.root = true}, nullptr).windowId, 0U);
    EXPECT_FALSE(adapted({}, "").windowId);
    EXPECT_FALSE(adapted({}, "").clean);
    EXPECT_TRUE(adapted({}, "7").clean);
    EXPECT_EQ(adapted({}, "7").launch.parameters.at("ambient"), Value("always"));
    EXPECT_THROW(adapted({.fullscreen = true}, "7"), InputError);
}

}  // namespace
}  // namespace chromalife::ui
