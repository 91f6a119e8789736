#include "ui/bars/transport_bar.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>

#include "core/text.hpp"
#include "ui/panels/controls.hpp"
#include "ui/widgets/figures.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {
namespace {

namespace command = app::command;

constexpr float kButtonSide = 36;

/// The intervals that Up and Down walk, slowest first.
const std::vector<double>& ladder() {
    static const std::vector<double> rungs = [] {
        std::vector<double> intervals{fasterInterval(kLongestIntervalMs)};
        while (intervals.back() > 0) intervals.push_back(fasterInterval(intervals.back()));
        return intervals;
    }();
    return rungs;
}

void drawSpeed(Host& host) {
    const double interval = host.session().time().intervalMs();
    const auto notSlower =
        std::find_if(ladder().begin(), ladder().end(), [&](double rung) { return rung <= interval; });
    auto rung = static_cast<int>(notSlower - ladder().begin());
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + px((kButtonSide - kRowHeight) / 2));
    if (slider("Speed", rung, {0, static_cast<int>(ladder().size()) - 1}, speedInWords(interval),
               {"Generations a second", parameterTip("interval").key}, px(136))) {
        host.send(command::Set{"interval", ladder()[rung]});
    }
}

struct Figure {
    std::string_view caption;
    std::string value;
    float width;
    std::string_view tip;
};

std::string count(std::uint64_t number) {
    return number < 100'000'000 ? withCommas(number) : abbreviated(static_cast<double>(number));
}

/// As many as fit, spread over `area`.
void drawFigures(const Host& host, const ImRect& area) {
    const app::Session& session = host.session();
    const FrameStats stats = host.frameStats();
    const double rate = session.time().generationsPerSecond();
    const auto running = [&](std::string value) { return session.time().paused() ? "–" : std::move(value); };
    const auto figures = std::to_array<Figure>(
        {{"Generation", count(session.world().generation()), 78, "Generations since the world began"},
         {"Population", count(session.time().census().population), 78, "Live cells"},
         {"Gen / s", running(abbreviated(rate)), 56, "Generations a second, as measured"},
         {"Cells / s", running(abbreviated(rate * static_cast<double>(session.world().engine().cellsHeld()))), 60,
          "Cell updates a second"},
         {"FPS", running(fmt::format("{:.0f}", stats.fps)), 36,
          "Frames drawn a second; a picture that has not changed is not drawn again"},
         {"Step + draw", fmt::format("{:.1f} + {:.1f} ms", 1000 * stats.stepSeconds, 1000 * stats.drawSeconds), 98,
          "The time that a frame spends stepping the world, and drawing it"}});

    std::size_t shown = 0;
    float needed = 0;
    for (; shown < figures.size() && needed + px(figures[shown].width) <= area.GetWidth(); ++shown) {
        needed += px(figures[shown].width);
    }
    float left = area.Min.x;
    for (const Figure& figure : std::span(figures).first(shown)) {
        const float width = px(figure.width) * area.GetWidth() / needed;
        ImGui::SetCursorScreenPos({left, area.Min.y});
        ImGui::Dummy({width, area.GetHeight()});
        const float middle = area.GetCenter().y;
        {
            const WithFont font(Font::Small);
            drawText({left, area.Min.y, left + width, middle}, figure.caption, colours::kMuted);
        }
        const WithFont font(Font::Medium);
        drawText({left, middle, left + width, area.Max.y}, figure.value, colours::kText);
        tooltip({figure.tip});
        left += width;
    }
}

}  // namespace

void drawTransportBar(Host& host, const ImRect& area, TimelineRow& timeline, bool& panelShown) {
    const float side = px(kButtonSide);
    const float padding = px(10);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {padding, padding});
    beginCard("transport", area.Min, area.GetSize());
    ImGui::PopStyleVar();

    timeline.draw(host);

    const float top = area.Max.y - padding - side;
    ImGui::SetCursorScreenPos({area.Min.x + padding, top});
    actionButton(host, "pause", host.session().time().paused() ? Icon::Play : Icon::Pause, Emphasis::Primary, side);
    ImGui::SameLine(0, px(4));
    actionButton(host, "step-back", Icon::Back, Emphasis::Quiet, side);
    ImGui::SameLine(0, 0);
    actionButton(host, "step", Icon::Step, Emphasis::Quiet, side);
    ImGui::SameLine(0, 0);
    actionButton(host, "new-world", Icon::Dice, Emphasis::Quiet, side);
    ImGui::SameLine();
    drawSpeed(host);

    const ImVec2 lastButton(area.Max.x - padding - side, top);
    drawFigures(host, {lastItem().Max.x + px(18), lastButton.y, lastButton.x, lastButton.y + side});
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
