#include "ui/layout/layout.hpp"

#include <gtest/gtest.h>

#include <array>
#include <cmath>

#include "ui/shell/scaling.hpp"

namespace chromalife::ui {
namespace {

/// In CSS pixels: whole screens, and what a browser leaves of them.
constexpr auto kPhones = std::to_array<Size>({{320, 568},
                                              {360, 640},
                                              {375, 553},
                                              {390, 664},
                                              {390, 844},
                                              {412, 915},
                                              {430, 932},
                                              {568, 320},
                                              {640, 360},
                                              {667, 280},
                                              {844, 340},
                                              {844, 390},
                                              {932, 430}});
constexpr std::array kPixelRatios{1.0F, 1.5F, 2.0F, 2.625F, 3.0F};

Size framebufferOf(Size window, float ratio) {
    return {static_cast<int>(std::lround(window.width * ratio)), static_cast<int>(std::lround(window.height * ratio))};
}

Layout layoutOf(Size framebuffer, float ratio, Showing showing) {
    const Form form = formOf(framebuffer, ratio, true);
    return layOut(framebuffer, form, overlayScale(framebuffer, ratio, form), showing);
}

bool overlap(const Rect& one, const Rect& other) {
    return one.left < other.right() && other.left < one.right() && one.top < other.bottom() && other.top < one.bottom();
}

void expectApartAndOnScreen(const Layout& layout, Size screen) {
    const std::array parts{layout.tools, layout.bar, layout.panel, layout.free};
    for (std::size_t index = 0; index < parts.size(); ++index) {
        if (parts[index].empty()) continue;
        EXPECT_TRUE((Rect{0, 0, screen.width, screen.height}.contains(parts[index]))) << index;
        for (std::size_t other = 0; other < index; ++other)
            EXPECT_FALSE(overlap(parts[index], parts[other])) << index << " and " << other;
    }
    EXPECT_FALSE(layout.bar.empty());
    EXPECT_TRUE(layout.free.contains(layout.cards));
}

TEST(Layout, OnlyAPhonesShapeIsCompact) {
    EXPECT_EQ(formOf({1170, 2532}, 3, true), Form::Upright);
    EXPECT_EQ(formOf({2532, 1170}, 3, true), Form::Sideways);
    // With a mouse: half of a 1080p screen at 150%, and a small window at 200%.
    EXPECT_EQ(formOf({960, 1040}, 1.5F, false), Form::Desktop);
    EXPECT_EQ(formOf({1280, 720}, 2, false), Form::Desktop);
    for (const Size window : {Size{0, 0}, Size{200, 200}, Size{400, 320}, Size{480, 320}, Size{600, 400},
                              Size{640, 480}, Size{800, 600}, Size{800, 1200}, Size{1170, 2532}, Size{2532, 1170}})
        EXPECT_EQ(formOf(window, 1, true), Form::Desktop) << window.width << "x" << window.height;
}

TEST(Layout, APhoneIsMostlyWorldAndNothingOverlaps) {
    for (const Size phone : kPhones) {
        for (const float ratio : kPixelRatios) {
            SCOPED_TRACE(::testing::Message() << phone.width << "x" << phone.height << " at " << ratio);
            const Size screen = framebufferOf(phone, ratio);
            EXPECT_GE(overlayScale(screen, ratio, formOf(screen, ratio, true)), ratio);

            const Layout closed = layoutOf(screen, ratio, Showing::Bars);
            expectApartAndOnScreen(closed, screen);
            EXPECT_FALSE(closed.tools.empty());
            EXPECT_GT(closed.free.size().area(), 0.7 * screen.area());
            EXPECT_GE(closed.bar.height, 44 * ratio);

            const Layout open = layoutOf(screen, ratio, Showing::BarsAndPanel);
            expectApartAndOnScreen(open, screen);
            EXPECT_GE(open.panel.width, 300 * ratio);
            EXPECT_GT(open.free.size().area(), 0.33 * screen.area());
        }
    }
}

TEST(Layout, NothingOverlapsOnADesktopOrATablet) {
    for (const Size window : {Size{640, 480}, Size{768, 1024}, Size{800, 600}, Size{1120, 700}, Size{2560, 1440}}) {
        for (const float ratio : kPixelRatios) {
            SCOPED_TRACE(::testing::Message() << window.width << "x" << window.height << " at " << ratio);
            const Size screen = framebufferOf(window, ratio);
            for (const Showing showing : {Showing::Bars, Showing::BarsAndPanel})
                expectApartAndOnScreen(layoutOf(screen, ratio, showing), screen);
        }
    }
}

TEST(Layout, AHiddenOverlayLeavesTheWholeScreen) {
    EXPECT_EQ(layoutOf({390, 844}, 1, Showing::Nothing).free, (Rect{0, 0, 390, 844}));
}

}  // namespace
}  // namespace chromalife::ui
