#include "ui/bars/transport_bar.hpp"

#include <array>
#include <cmath>
#include <numeric>

#include "core/text.hpp"
#include "ui/panels/controls.hpp"
#include "ui/widgets/figure_box.hpp"
#include "ui/widgets/figures.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {
namespace {

namespace command = app::command;

constexpr float kButtonSide = 32;
constexpr float kShortestTimeline = 190;

void drawSpeed(Host& host) {
    const double interval = host.session().time().intervalMs();
    const std::span<const double> rungs = rungsOf(ladderFor(host.session().world()));
    auto rung =
        static_cast<int>(std::ranges::find_if(rungs, [&](double other) { return other <= interval; }) - rungs.begin());
    if (slider("Speed", rung, {0, static_cast<int>(rungs.size()) - 1}, speedInWords(interval),
               {"Generations a second", parameterTip("interval").key}, px(124))) {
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

}  // namespace

void drawTransportBar(Host& host, const ImRect& area, TimelineRow& timeline, bool& panelShown) {
    const float side = px(kButtonSide);
    const float padding = px(8);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {padding, padding});
    beginCard("transport", area.Min, area.GetSize());
    ImGui::PopStyleVar();

    actionButton(host, "pause", host.session().time().paused() ? Icon::Play : Icon::Pause, Emphasis::Primary, side);
    ImGui::SameLine(0, px(4));
    actionButton(host, "step-back", Icon::Back, Emphasis::Quiet, side);
    ImGui::SameLine(0, 0);
    actionButton(host, "step", Icon::Step, Emphasis::Quiet, side);
    ImGui::SameLine(0, 0);
    actionButton(host, "new-world", Icon::Dice, Emphasis::Quiet, side);
    const float rowTop = area.GetCenter().y - px(kRowHeight / 2);
    ImGui::SetCursorScreenPos({lastItem().Max.x + px(4), rowTop});
    drawSpeed(host);

    const float timelineLeft = lastItem().Max.x + px(kGap);
    const ImVec2 lastButton(area.Max.x - padding - side, area.Min.y + padding);
    const float figuresLeft = drawWorldFigures(
        host.session(), {timelineLeft + px(kShortestTimeline), lastButton.y, lastButton.x, lastButton.y + side});
    ImGui::SetCursorScreenPos({timelineLeft, rowTop});
    timeline.draw(host, figuresLeft - px(12) - timelineLeft);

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
