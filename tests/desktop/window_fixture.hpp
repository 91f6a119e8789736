#pragma once

#include <gtest/gtest.h>

#include "desktop/desktop.hpp"
#include "support/requirement.hpp"

namespace chromalife::testing {

inline constexpr int kLeft = 1;
inline constexpr int kMiddle = 2;
inline constexpr int kRight = 3;
inline constexpr int kWheelUp = 4;

/// An L of four cells, which no flip or turn maps to itself.
inline constexpr std::string_view kEll = "#Life 1.06\n0 0\n0 1\n0 2\n1 2\n";

class WindowTest : public ::testing::Test {
protected:
    void SetUp() override {
        REQUIRE_OR_SKIP(Desktop::available(), "needs Xvfb, openbox, xdotool and xclip");
        desktop = std::make_unique<Desktop>();
    }

    /// 20-pixel cells that fill the window, with cell (0, 0) right of and below pixel (200, 160).
    void launchEll(const std::vector<std::string>& more = {}, const std::vector<std::string>& environment = {}) const {
        std::vector<std::string> arguments{desktop->home().write("ell.lif", kEll),
                                           "--size=20x16",
                                           "--window=400x320",
                                           "--cell-size=20",
                                           "--look=plain",
                                           "--mode=monochrome",
                                           "--paused",
                                           "--no-overlay"};
        arguments.insert(arguments.end(), more.begin(), more.end());
        desktop->launch(arguments, environment);
    }
    static Point middleOf(Point cell) { return Point{210, 170} + cell * 20; }

    void launchWithOverlay() const {
        desktop->launch({"glider", "--window=800x600", "--look=plain", "--mode=majority", "--paused", "--max-fps=10"});
    }

    /// Where a control is, in an overlay that hides while the pointer rests.
    Rect stirAndFind(const std::string& name) const {
        std::optional<Rect> area;
        int moves = 0;
        eventually([&] {
            desktop->point({100 + ++moves % 2, 300});
            return (area = desktop->shown(name)).has_value();
        });
        return area ? *area : desktop->find(name);
    }

    bool lit(Point pixel) const { return desktop->pixel(pixel) != 0; }

    std::unique_ptr<Desktop> desktop;
};

}  // namespace chromalife::testing
