#include "ui/bars/transport_bar.hpp"

#include <array>
#include <cmath>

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
    const auto figures = std::to_array<Figure>(
        {{"Generation", count(generation), exactGeneration}, {"Population", count(population), exactPopulation}});
    const float width = px(80);
    const auto shown = static_cast<std::size_t>(ImClamp(room.GetWidth() / width, 0.0F, 1.0F * figures.size()));
    const float left = room.Max.x - width * static_cast<float>(shown);
    for (std::size_t index = 0; index < shown; ++index) {
        ImGui::SetCursorScreenPos({left + width * static_cast<float>(index), room.Min.y});
        drawFigure(figures[index], width);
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
