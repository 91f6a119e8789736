#include "ui/widgets/icons.hpp"

#include <array>
#include <numbers>

#include "ui/widgets/theme.hpp"

namespace chromalife::ui {
namespace {

/// Draws on a grid that runs from -8 to 8 about the icon's centre.
struct Pen {
    using Points = std::initializer_list<ImVec2>;

    ImDrawList& draw;
    ImVec2 centre;
    float unit;
    ImU32 colour;
    float mirror = 1;

    ImVec2 at(ImVec2 point) const { return centre + ImVec2(point.x * mirror, point.y) * unit; }
    void trace(Points points) const {
        for (const ImVec2 point : points) draw.PathLineTo(at(point));
    }
    /// Angles are in turns, clockwise from the right.
    void traceArc(ImVec2 middle, float radius, float from, float to) const {
        constexpr int kSteps = 14;
        for (int step = 0; step <= kSteps; ++step) {
            const float angle = 2 * std::numbers::pi_v<float> * ImLerp(from, to, static_cast<float>(step) / kSteps);
            draw.PathLineTo(at(middle + ImVec2(ImCos(angle), ImSin(angle)) * radius));
        }
    }
    void line(Points points, bool closed = false) const {
        trace(points);
        compat::strokePath(draw, colour, 1.4F * unit, closed);
    }
    /// The points go clockwise round a convex shape.
    void fill(Points points) const {
        trace(points);
        draw.PathFillConvex(colour);
    }
    void box(ImVec2 from, ImVec2 to, float rounding) const {
        draw.PathRect(at(from), at(to), rounding * unit);
        line({}, true);
    }
    void bar(ImVec2 from, ImVec2 to) const { draw.AddRectFilled(at(from), at(to), colour, unit); }
    void ring(ImVec2 middle, float radius) const { draw.AddCircle(at(middle), radius * unit, colour, 24, 1.4F * unit); }
    void dot(ImVec2 middle, float radius) const { draw.AddCircleFilled(at(middle), radius * unit, colour, 12); }
    void corners() const {
        for (const ImVec2 sign : {ImVec2(1, 1), ImVec2(1, -1), ImVec2(-1, 1), ImVec2(-1, -1)}) {
            line({ImVec2(6.5F, 2.5F) * sign, ImVec2(6.5F, 6.5F) * sign, ImVec2(2.5F, 6.5F) * sign});
        }
    }
};

void drawPin(const Pen& pen, bool filled) {
    if (filled) {
        pen.fill({{-2.5F, -6}, {2.5F, -6}, {2.5F, 0}, {-2.5F, 0}});
        pen.fill({{-2.5F, -1}, {2.5F, -1}, {4.5F, 2.5F}, {-4.5F, 2.5F}});
    }
    pen.line({{-2.5F, -6}, {-2.5F, -1}, {-4.5F, 2.5F}, {4.5F, 2.5F}, {2.5F, -1}, {2.5F, -6}});
    pen.line({{-4, -6}, {4, -6}});
    pen.line({{0, 2.5F}, {0, 7.5F}});
}

}  // namespace

std::string_view nameOf(Icon icon) {
    static constexpr auto kNames = std::to_array<std::string_view>(
        {"Back",   "Bin",      "Camera",     "Chevron",  "ChevronRight", "Close",      "Dice",  "Eraser",
         "File",   "Fit",      "FlipAcross", "FlipDown", "Folder",       "Fullscreen", "Help",  "Home",
         "Orbit",  "Panel",    "Pause",      "Pencil",   "Pin",          "PinFilled",  "Play",  "Redo",
         "Rotate", "Save",     "Search",     "Select",   "Share",        "Step",       "Undo",  "Up",
         "Down",   "Previous", "Next",       "Hold",     "Text",         "Left",       "Right", "RotateBack"});
    static_assert(kNames[static_cast<int>(Icon::RotateBack)] == "RotateBack");
    return kNames.at(static_cast<std::size_t>(icon));
}

void drawIcon(Icon icon, ImVec2 centre, ImU32 colour, float size) {
    const bool mirrored =
        icon == Icon::Redo || icon == Icon::Previous || icon == Icon::Left || icon == Icon::RotateBack;
    const Pen pen{*ImGui::GetWindowDrawList(), ImFloor(centre), px(size) / 16, ImGui::GetColorU32(colour),
                  mirrored ? -1.0F : 1.0F};
    switch (icon) {
        case Icon::Back:
            pen.fill({{5.5F, -5.5F}, {5.5F, 5.5F}, {-3, 0}});
            pen.bar({-5, -5.5F}, {-3, 5.5F});
            break;
        case Icon::Bin:
            pen.line({{-6, -4}, {6, -4}});
            pen.line({{-2, -4}, {-2, -6.5F}, {2, -6.5F}, {2, -4}});
            pen.line({{-4.5F, -4}, {-3.8F, 6.5F}, {3.8F, 6.5F}, {4.5F, -4}});
            break;
        case Icon::Camera:
            pen.line({{-7.5F, -3.5F},
                      {-4, -3.5F},
                      {-2.5F, -6},
                      {2.5F, -6},
                      {4, -3.5F},
                      {7.5F, -3.5F},
                      {7.5F, 6.5F},
                      {-7.5F, 6.5F}},
                     true);
            pen.ring({0, 1}, 3);
            break;
        case Icon::Chevron: pen.line({{-4, -2}, {0, 2}, {4, -2}}); break;
        case Icon::ChevronRight: pen.line({{-2, -4}, {2, 0}, {-2, 4}}); break;
        case Icon::Close:
            pen.line({{-4.5F, -4.5F}, {4.5F, 4.5F}});
            pen.line({{4.5F, -4.5F}, {-4.5F, 4.5F}});
            break;
        case Icon::Dice:
            pen.box({-6.5F, -6.5F}, {6.5F, 6.5F}, 3);
            for (const float along : {-3.0F, 0.0F, 3.0F}) pen.dot({along, -along}, 1.3F);
            break;
        case Icon::Eraser:
            pen.line({{2, -6.5F}, {7, -1.5F}, {-1, 6.5F}, {-4, 6.5F}, {-7.5F, 3}}, true);
            pen.line({{-3, -1.5F}, {2, 3.5F}});
            pen.line({{-1, 6.5F}, {7, 6.5F}});
            break;
        case Icon::File: pen.line({{-4.5F, -6.5F}, {1, -6.5F}, {4.5F, -3}, {4.5F, 6.5F}, {-4.5F, 6.5F}}, true); break;
        case Icon::Fit:
            pen.corners();
            pen.bar({-2.5F, -2.5F}, {2.5F, 2.5F});
            break;
        case Icon::FlipAcross:
            pen.fill({{-1.5F, -6.5F}, {-1.5F, 6.5F}, {-8, 6.5F}});
            pen.line({{2, -4.5F}, {7, 5.8F}, {2, 5.8F}}, true);
            break;
        case Icon::FlipDown:
            pen.fill({{-6.5F, -1.5F}, {6.5F, -8}, {6.5F, -1.5F}});
            pen.line({{-4.5F, 2}, {5.8F, 2}, {5.8F, 7}}, true);
            break;
        case Icon::Folder:
            pen.line({{-7.5F, -5.5F}, {-2, -5.5F}, {0, -3.5F}, {7.5F, -3.5F}, {7.5F, 6.5F}, {-7.5F, 6.5F}}, true);
            break;
        case Icon::Fullscreen:
            for (const float sign : {1.0F, -1.0F}) {
                pen.line({ImVec2(1.5F, -6.5F) * sign, ImVec2(6.5F, -6.5F) * sign, ImVec2(6.5F, -1.5F) * sign});
                pen.line({ImVec2(6.5F, -6.5F) * sign, ImVec2(1.5F, -1.5F) * sign});
            }
            break;
        case Icon::Help:
            pen.ring({0, 0}, 7.8F);
            pen.traceArc({0, -1.8F}, 2.3F, 0.5F, 1.15F);
            pen.line({{0, 0.9F}, {0, 2}});
            pen.dot({0, 4.1F}, 1);
            break;
        case Icon::Home:
            pen.line({{0, -6.5F}, {6.5F, -0.5F}, {6.5F, 6.5F}, {-6.5F, 6.5F}, {-6.5F, -0.5F}}, true);
            break;
        case Icon::Orbit:
            pen.line({{0, -7.5F}, {6.5F, -4}, {6.5F, 4}, {0, 7.5F}, {-6.5F, 4}, {-6.5F, -4}}, true);
            pen.line({{-6.5F, -4}, {0, -0.5F}, {6.5F, -4}});
            pen.line({{0, -0.5F}, {0, 7.5F}});
            break;
        case Icon::Panel:
            pen.box({-7.5F, -6.5F}, {7.5F, 6.5F}, 2);
            pen.line({{2.5F, -6.5F}, {2.5F, 6.5F}});
            break;
        case Icon::Pause:
            pen.bar({-5, -6}, {-1, 6});
            pen.bar({1, -6}, {5, 6});
            break;
        case Icon::Pencil:
            pen.line({{3, -7}, {7, -3}, {-2, 6}, {-6.8F, 6.8F}, {-6, 2}}, true);
            pen.line({{0.5F, -4.5F}, {4.5F, -0.5F}});
            break;
        case Icon::Pin:
        case Icon::PinFilled: drawPin(pen, icon == Icon::PinFilled); break;
        case Icon::Play: pen.fill({{-4, -6.5F}, {7, 0}, {-4, 6.5F}}); break;
        case Icon::Rotate:
        case Icon::RotateBack:
            pen.traceArc({0, 0.5F}, 6, 0.04F, 0.88F);
            pen.line({{6, -2}});
            pen.line({{6, -6.5F}, {6, -2}, {1.5F, -2}});
            break;
        case Icon::Save:
            pen.line({{0, -7}, {0, 2}});
            pen.line({{-3.5F, -1.5F}, {0, 2}, {3.5F, -1.5F}});
            pen.line({{-6.5F, 2}, {-6.5F, 6.5F}, {6.5F, 6.5F}, {6.5F, 2}});
            break;
        case Icon::Search:
            pen.ring({-1.5F, -1.5F}, 4.8F);
            pen.line({{2, 2}, {6, 6}});
            break;
        case Icon::Select:
            for (const ImVec2 sign : {ImVec2(1, 1), ImVec2(1, -1), ImVec2(-1, 1), ImVec2(-1, -1)}) {
                pen.line({ImVec2(6.5F, 3.5F) * sign, ImVec2(6.5F, 6.5F) * sign, ImVec2(3.5F, 6.5F) * sign});
            }
            for (const float side : {-6.5F, 6.5F}) {
                pen.line({{-1.5F, side}, {1.5F, side}});
                pen.line({{side, -1.5F}, {side, 1.5F}});
            }
            break;
        case Icon::Share:
            pen.line({{4.5F, -5}, {-4.5F, 0}, {4.5F, 5}});
            for (const ImVec2 node : {ImVec2(4.5F, -5), ImVec2(-4.5F, 0), ImVec2(4.5F, 5)}) pen.dot(node, 2.5F);
            break;
        case Icon::Step:
            pen.fill({{-5.5F, -5.5F}, {3, 0}, {-5.5F, 5.5F}});
            pen.bar({3, -5.5F}, {5, 5.5F});
            break;
        case Icon::Undo:
        case Icon::Redo:
            pen.trace({{-6, -2.5F}});
            pen.traceArc({2, 1.5F}, 4, -0.25F, 0.25F);
            pen.line({{-2.5F, 5.5F}});
            pen.line({{-2.5F, -6}, {-6, -2.5F}, {-2.5F, 1}});
            break;
        case Icon::Up:
            pen.line({{0, 6}, {0, -5.5F}});
            pen.line({{-5, -0.5F}, {0, -5.5F}, {5, -0.5F}});
            break;
        case Icon::Down:
            pen.line({{0, -6}, {0, 5.5F}});
            pen.line({{-5, 0.5F}, {0, 5.5F}, {5, 0.5F}});
            break;
        case Icon::Left:
        case Icon::Right:
            pen.line({{-6, 0}, {5.5F, 0}});
            pen.line({{0.5F, -5}, {5.5F, 0}, {0.5F, 5}});
            break;
        case Icon::Previous:
        case Icon::Next:
            for (const float left : {-5.5F, 0.5F}) pen.line({{left, -5}, {left + 5, 0}, {left, 5}});
            break;
        case Icon::Hold:
            pen.box({-5.5F, -1.5F}, {5.5F, 6.5F}, 1.5F);
            pen.trace({{-3, -1.5F}});
            pen.traceArc({0, -3.8F}, 3, 0.5F, 1);
            pen.line({{3, -1.5F}});
            pen.dot({0, 2.5F}, 1.2F);
            break;
        case Icon::Text:
            pen.line({{-5.5F, -3.5F}, {-5.5F, -6.5F}, {5.5F, -6.5F}, {5.5F, -3.5F}});
            pen.line({{0, -6.5F}, {0, 6.5F}});
            pen.line({{-2.5F, 6.5F}, {2.5F, 6.5F}});
            break;
    }
}

}  // namespace chromalife::ui
