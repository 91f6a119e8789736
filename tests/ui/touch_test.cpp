#include <fmt/core.h>
#include <gtest/gtest.h>

#include "ui/tools/touch_gestures.hpp"

namespace chromalife::testing {
namespace {

namespace input = ui::input;

struct InWords {
    std::string operator()(const input::Move& move) const {
        return fmt::format("to {},{}", move.pixel.x, move.pixel.y);
    }
    std::string operator()(const input::Button& button) const { return button.down ? "press" : "release"; }
    std::string operator()(const input::Leave& /*leave*/) const { return "leave"; }
    std::string operator()(const input::Scroll& scroll) const { return fmt::format("scroll {}", scroll.pixels); }
    std::string operator()(const input::Pinch& pinch) const {
        return fmt::format("pinch {} by {}", pinch.to.x - pinch.from.x, pinch.factor);
    }
};

std::string gesturesOf(std::initializer_list<input::Touch> touches, ui::TouchGestures::Surroundings around = {}) {
    ui::TouchGestures fingers;
    std::string words;
    for (const input::Touch& touch : touches) {
        for (const ui::Gesture& gesture : fingers.take(touch, around)) words += std::visit(InWords{}, gesture) + "; ";
    }
    return words;
}

TEST(Touch, ATapThatSlidesALittleIsAClickWhereItLanded) {
    EXPECT_EQ(gesturesOf({{1, {10, 10}}, {1, {30, 10}}, {1, {30, 10}, false}}, {.scale = 3}),
              "to 10,10; press; release; leave; ");
}

TEST(Touch, OneThatTheSystemTakesIsNoTap) {
    EXPECT_EQ(gesturesOf({{1, {10, 10}}, {.finger = 1, .down = false, .cancelled = true}}), "to 10,10; leave; ");
}

TEST(Touch, ADragPressesWhereItLanded) {
    EXPECT_EQ(gesturesOf({{1, {10, 10}}, {1, {10, 30}}, {1, {10, 30}, false}}),
              "to 10,10; press; to 10,30; release; leave; ");
}

TEST(Touch, OverAListItScrollsUnlessItGoesSideways) {
    EXPECT_EQ(gesturesOf({{1, {10, 10}}, {1, {12, 30}}, {1, {50, 25}}, {1, {}, false}}, {.scrolls = true}),
              "to 10,10; scroll 20; scroll -5; leave; ");
    EXPECT_EQ(gesturesOf({{1, {10, 10}}, {1, {30, 12}}}, {.scrolls = true}), "to 10,10; press; to 30,12; ");
}

TEST(Touch, APinchNeverPressesEvenWhenOneFingerStays) {
    EXPECT_EQ(gesturesOf({{1, {0, 0}}, {2, {100, 0}}, {2, {200, 0}}, {2, {}, false}, {1, {80, 0}}, {1, {}, false}}),
              "to 0,0; pinch 50 by 2; leave; ");
}

TEST(Touch, ASecondFingerEndsADrag) {
    EXPECT_EQ(gesturesOf({{1, {0, 0}}, {1, {20, 0}}, {2, {100, 0}}}), "to 0,0; press; to 20,0; release; ");
}

}  // namespace
}  // namespace chromalife::testing
