#include "ui/layout/layout.hpp"

#include <algorithm>
#include <cmath>

#include "ui/widgets/theme.hpp"

namespace chromalife::ui {
namespace {

constexpr float kWidestBar = 960;
/// With less room than this beside the panel, the bar runs under it, and the panel is narrower.
constexpr float kNarrowestBar = 760;
constexpr float kNarrowPanelWidth = 280;
constexpr float kTallestPanel = 820;

/// With the timeline over the buttons.
constexpr float kTwoLineBarHeight = 82;
/// On a tablet, wider cards would only spread their controls out.
constexpr float kWidestSheet = 420;
constexpr float kSheetShareOfHeight = 0.5F;
constexpr float kSidewaysPanelWidth = 312;

struct Screen {
    int width;
    int height;
    float scale;

    int px(float length) const { return static_cast<int>(std::lround(length * scale)); }
};

Layout layOutDesktop(const Screen& screen, bool panelShown) {
    const int margin = screen.px(kMargin);
    const int barTop = screen.height - margin - screen.px(kTransportBarHeight);
    // The bar keeps its place when the panel is hidden, so that the button that did so stays under the pointer.
    const bool beside = screen.width - screen.px(kSidePanelWidth) - 3 * margin >= screen.px(kNarrowestBar);
    const int panelLeft = screen.width - margin - screen.px(beside ? kSidePanelWidth : kNarrowPanelWidth);
    const int barRight = (beside ? panelLeft : screen.width) - margin;
    const int barWidth = std::min(barRight - margin, screen.px(kWidestBar));
    const int barLeft = std::min((screen.width - barWidth) / 2, barRight - barWidth);
    const int left = barLeft + barWidth < barRight ? barLeft : (barRight + margin - barWidth) / 2;
    const int panelBottom = std::min((beside ? screen.height : barTop) - margin, margin + screen.px(kTallestPanel));
    const int freeRight = std::max(panelShown ? panelLeft : screen.width, screen.width / 4);
    const int freeBottom = std::max(barTop, screen.height / 4);
    const int strip = screen.px(kToolStripWidth);
    return {.tools = {margin, 0, strip, freeBottom},
            .bar = Rect::fromEdges(left, barTop, left + barWidth, screen.height - margin),
            .panel = panelShown ? Rect::fromEdges(panelLeft, margin, screen.width - margin, panelBottom) : Rect{},
            .free = Rect::fromEdges(std::min(margin + strip, freeRight / 4), 0, freeRight, freeBottom)};
}

/// The panel is a sheet over the bar. The tools and the timeline make way for it, to keep the world in sight.
Layout layOutUpright(const Screen& screen, bool panelShown) {
    const int margin = screen.px(kCompactMargin);
    const int width = std::min(screen.width - 2 * margin, screen.px(kWidestSheet));
    const int left = (screen.width - width) / 2;
    const int barHeight = screen.px(panelShown ? kTransportBarHeight : kTwoLineBarHeight);
    Layout layout{.bar = {left, screen.height - margin - barHeight, width, barHeight}};
    if (panelShown) {
        const auto height = static_cast<int>(kSheetShareOfHeight * static_cast<float>(screen.height));
        layout.panel = {left, layout.bar.top - margin - height, width, height};
        layout.free = {0, 0, screen.width, layout.panel.top};
    } else {
        layout.tools = {left, margin, width, screen.px(kToolStripWidth)};
        layout.free = Rect::fromEdges(0, layout.tools.bottom(), screen.width, layout.bar.top);
    }
    return layout;
}

/// Either the tools or the panel has the whole height, and the bar has what is left of the width.
Layout layOutSideways(const Screen& screen, bool panelShown) {
    const int margin = screen.px(kCompactMargin);
    const int height = screen.height - 2 * margin;
    const int barTop = screen.height - margin - screen.px(kTransportBarHeight);
    Layout layout;
    if (panelShown) {
        const int width = screen.px(kSidewaysPanelWidth);
        layout.panel = {screen.width - margin - width, margin, width, height};
        layout.free = {0, 0, layout.panel.left, barTop};
    } else {
        layout.tools = {margin, margin, screen.px(kToolStripWidth), height};
        layout.free = Rect::fromEdges(layout.tools.right(), 0, screen.width, barTop);
    }
    layout.bar =
        Rect::fromEdges(layout.free.left + margin, barTop, layout.free.right() - margin, screen.height - margin);
    return layout;
}

}  // namespace

Layout layOut(Size display, Form form, float scale, Showing showing) {
    const Screen screen{display.width, display.height, scale};
    Layout layout{.free = {0, 0, display.width, display.height}};
    if (showing != Showing::Nothing) {
        const bool panelShown = showing == Showing::BarsAndPanel;
        switch (form) {
            case Form::Desktop: layout = layOutDesktop(screen, panelShown); break;
            case Form::Upright: layout = layOutUpright(screen, panelShown); break;
            case Form::Sideways: layout = layOutSideways(screen, panelShown); break;
        }
    }
    layout.cards = layout.free.grown(-screen.px(form == Form::Desktop ? kMargin : kCompactMargin));
    return layout;
}

}  // namespace chromalife::ui
