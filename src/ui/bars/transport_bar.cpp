#include "ui/bars/transport_bar.hpp"

#include <array>
#include <cmath>
#include <numeric>

#include "core/text.hpp"
#include "ui/layout/layout.hpp"
#include "ui/panels/controls.hpp"
#include "ui/widgets/figure_box.hpp"
#include "ui/widgets/figures.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {
namespace {

namespace command = app::command;

struct BarMeasures {
    float buttonSide;
    float shortestTimeline;  ///< Figures are left out before it gets any shorter.
};
constexpr BarMeasures kDesktopBar{32, 190};
constexpr BarMeasures kCompactBar{36, 90};
constexpr float kSpeedWidth = 124;
constexpr float kNarrowestSpeed = 84;

void drawSpeed(Host& host, float width) {
    const double interval = host.session().time().intervalMs();
    const std::span<const double> rungs = rungsOf(ladderFor(host.session().world()));
    auto rung =
        static_cast<int>(std::ranges::find_if(rungs, [&](double other) { return other <= interval; }) - rungs.begin());
    if (slider("Speed", rung, {0, static_cast<int>(rungs.size()) - 1}, speedInWords(interval),
               {"Generations a second", parameterTip("interval").key}, width)) {
        host.send(command::Set{"interval", rungs[rung]});
    }
}

std::string count(Population number) {
    return number < 100'000'000 ? withCommas(number) : abbreviated(static_cast<double>(number));
}

/// As many as fit in `room`, ending at its right. Returns where they begin.
float drawWorldFigures(const app::Session& session, const ImRect& room) {
    const std::uint64_t generation = session.world().generation();
    const Population population = session.time().census().population;
    const std::string exactGeneration = withCommas(generation) + " generations since the world began";
    const std::string exactPopulation = withCommas(population) + " live cells";
    auto figures = std::to_array<Figure>(
        {{"Generation", count(generation), exactGeneration}, {"Population", count(population), exactPopulation}});
    std::array widths{px(80), px(80)};
    // Paused, a single step should show however far the world has gone. The width stays while the timeline is dragged.
    const std::uint64_t last = session.document().timeline().latest(session.world());
    if (const WithFont font(Font::Medium); session.time().paused() && count(last) != withCommas(last)) {
        const float exactWidth = textSize(withCommas(last)).x + px(12);
        if (exactWidth + widths[1] <= room.GetWidth()) {
            figures[0].value = withCommas(generation);
            widths[0] = exactWidth;
        }
    }
    const auto shown = static_cast<std::size_t>(ImClamp(room.GetWidth() / px(80), 0.0F, 1.0F * figures.size()));
    const float left = room.Max.x - std::accumulate(widths.begin(), widths.begin() + shown, 0.0F);
    for (std::size_t index = 0; index < shown; ++index) {
        ImGui::SetCursorScreenPos({index == 0 ? left : left + widths[0], room.Min.y});
        drawFigure(figures[index], widths[index]);
    }
    return left;
}

/// The timeline, and to its right the figures that leave it `shortest`.
void drawPast(Host& host, TimelineRow& timeline, const ImRect& line, float shortest) {
    const float middle = line.GetCenter().y;
    const float figuresLeft =
        drawWorldFigures(host.session(), {line.Min.x + shortest, ImFloor(middle - px(32) / 2), line.Max.x, line.Max.y});
    ImGui::SetCursorScreenPos({line.Min.x, middle - px(kRowHeight / 2)});
    timeline.draw(host, figuresLeft - px(12) - line.Min.x);
}

}  // namespace

void drawTransportBar(Host& host, const ImRect& area, TimelineRow& timeline, bool& panelShown) {
    const BarMeasures& measures = compact() ? kCompactBar : kDesktopBar;
    const float side = px(measures.buttonSide);
    const float padding = px((kTransportBarHeight - measures.buttonSide) / 2);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {padding, padding});
    beginCard("transport", area.Min, area.GetSize());
    ImGui::PopStyleVar();
    const float lineTop = area.Max.y - px(kTransportBarHeight);
    const bool twoLines = lineTop > area.Min.y;
    const ImVec2 lastButton(area.Max.x - padding - side, lineTop + padding);

    ImGui::SetCursorScreenPos({area.Min.x + padding, lastButton.y});
    actionButton(host, "pause", host.session().time().paused() ? Icon::Play : Icon::Pause, Emphasis::Primary, side);
    ImGui::SameLine(0, px(4));
    actionButton(host, "step-back", Icon::Back, Emphasis::Quiet, side);
    ImGui::SameLine(0, 0);
    actionButton(host, "step", Icon::Step, Emphasis::Quiet, side);
    ImGui::SameLine(0, 0);
    actionButton(host, "new-world", Icon::Dice, Emphasis::Quiet, side);

    ImRect rest(lastItem().Max.x + px(4), lineTop, lastButton.x, area.Max.y);
    const float room = rest.GetWidth() - px(kGap);
    // It takes all the room where no timeline will follow.
    const bool alone = twoLines || (compact() && room < px(kSpeedWidth + measures.shortestTimeline));
    const float speedWidth = alone ? room : px(kSpeedWidth);
    if (speedWidth >= px(kNarrowestSpeed)) {
        ImGui::SetCursorScreenPos({rest.Min.x, rest.GetCenter().y - px(kRowHeight / 2)});
        drawSpeed(host, speedWidth);
    }
    rest.Min.x += speedWidth + px(kGap);
    if (twoLines) {
        const ImRect above(area.Min + ImVec2(padding, padding), {area.Max.x - padding, lineTop + px(2)});
        drawPast(host, timeline, above, px(kDesktopBar.shortestTimeline));
    } else if (!alone) {
        drawPast(host, timeline, rest, px(measures.shortestTimeline));
    }

    ImGui::SetCursorScreenPos(lastButton);
    if (iconButton(Icon::Panel,
                   {panelShown ? "Hide the panel; " + std::string(actionTip("toggle-overlay").key) + " hides everything"
                               : "Show the panel"},
                   panelShown ? Emphasis::Chosen : Emphasis::Quiet, side)) {
        panelShown = !panelShown;
    }
    ImGui::End();
}

}  // namespace chromalife::ui
