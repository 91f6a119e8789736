#include "ui/panels/inspect_panel.hpp"

#include <fmt/core.h>

#include <numeric>

#include "core/text.hpp"
#include "ui/panels/controls.hpp"
#include "ui/panels/engine_choice.hpp"
#include "ui/panels/population_plot.hpp"
#include "ui/widgets/control_list.hpp"
#include "ui/widgets/figure_box.hpp"
#include "ui/widgets/figures.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {
namespace {

constexpr float kChartHeight = 86;

/// Takes a place in the layout, and returns the part to plot in.
ImRect chartWell(const char* id) {
    ImGui::InvisibleButton(id, {shareOfLine(1), px(kChartHeight)});
    nameControl("chart");
    ImRect box = lastItem();
    ImGui::GetWindowDrawList()->AddRectFilled(box.Min, box.Max, themed(colours::kWell), px(kControlRounding));
    box.Expand(-px(6));
    return box;
}

/// Small words under a chart.
void legend(std::string_view left, std::string_view middle, std::string_view right) {
    const WithFont font(Font::Small);
    ImGui::Dummy({shareOfLine(1), ImGui::GetFontSize()});
    drawText(lastItem(), left, colours::kMuted);
    drawText(lastItem(), middle, colours::kMuted, 0.5F);
    drawText(lastItem(), right, colours::kMuted, 1);
}

/// A heading, with a figure at its right.
void heading(std::string_view title, std::string_view figure) {
    const float right = ImGui::GetCursorScreenPos().x + shareOfLine(1);
    section(title);
    drawText({lastItem().Min, {right, lastItem().Max.y}}, figure, colours::kText, 1);
}

std::string brief(Population number) {
    return number < 10'000'000 ? withCommas(number) : abbreviated(static_cast<double>(number));
}

void drawPopulation(const app::Session& session) {
    constexpr Population kLongestExact = 1'000'000'000'000'000'000;
    const Population population = session.time().census().population;
    heading("Population", population < kLongestExact ? withCommas(population) : brief(population));
    const PopulationPlot plot(session, chartWell("population"));
    plot.draw(px(2));
    tooltip({"The number of cells, over all the generations that the timeline holds"});
    legend(brief(plot.first()), "peak " + brief(plot.peak()), brief(plot.last()));
}

void drawPace(const Host& host) {
    const app::Session& session = host.session();
    const FrameStats stats = host.frameStats();
    const double rate = session.time().generationsPerSecond();
    const auto running = [&](std::string value) { return session.time().paused() ? "–" : std::move(value); };
    const auto figures = std::to_array<Figure>(
        {{"Gen / s", running(abbreviated(rate)), "Generations a second, as measured"},
         {"Cells / s", running(abbreviated(rate * static_cast<double>(session.world().engine().cellsHeld()))),
          "Cell updates a second"},
         {"FPS", running(fmt::format("{:.0f}", stats.fps)),
          "Frames drawn a second; a picture that has not changed is not drawn again"},
         {"Step + draw", fmt::format("{:.1f} + {:.1f} ms", 1000 * stats.stepSeconds, 1000 * stats.drawSeconds),
          "The time that a frame spends stepping the world, and drawing it"}});
    section("Speed");
    const float width = shareOfLine(2);
    for (int index = 0; index < std::ssize(figures); ++index) {
        nextInGrid(index, 2);
        drawFigure(figures[index], width);
    }
}

void drawEngines(Host& host) {
    constexpr int kColumns = 3;
    const app::Document& document = host.session().document();
    const EngineFactory& engines = document.engines();
    heading("Engine", fmt::format("now {}", document.world().engineType().title));
    auto offer = [index = 0](std::string_view title, std::string_view tip, bool chosen) mutable {
        nextInGrid(index, kColumns);
        return button(std::string(title).c_str(), {tip}, ImFloor(shareOfLine(kColumns - index++ % kColumns)),
                      chosen ? Emphasis::Chosen : Emphasis::Plain);
    };
    if (offer("Auto", "The GPU, but a long jump or a huge pattern moves to whichever engine is fastest",
              engines.automatic()))
        host.send(app::command::SetEngine{std::string(kAutoEngine)});
    for (const EngineType& type : engineTypes()) {
        if (!document.offers(type)) continue;
        const Enabled enabled(runsInSomeMode(type, document.world()));
        if (offer(type.title, type.description, !engines.automatic() && &type == &engines.type())) {
            suitModeTo(type, host);
            host.send(app::command::SetEngine{std::string(type.name)});
        }
    }
}

void drawHues(const app::Session& session, const HueSurvey::Histogram& histogram) {
    constexpr int kBins = HueSurvey::kBins;
    const std::uint64_t total = std::accumulate(histogram.cells.begin(), histogram.cells.end(), std::uint64_t{0});
    const std::uint64_t tallest = std::max<std::uint64_t>(std::ranges::max(histogram.cells), 1);

    section("Hues");
    const ImRect box = chartWell("hues");
    const auto edge = [&](int bin) { return ImFloor(box.Min.x + box.GetWidth() * bin / kBins); };
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    const float base = box.Max.y - px(4);
    for (int bin = 0; bin < kBins; ++bin) {
        const ImU32 colour = themed(rgb(session.picture().palette.swatch((bin + 0.5F) / kBins)));
        const float share = static_cast<float>(histogram.cells[bin]) / static_cast<float>(tallest);
        draw.AddRectFilled({edge(bin), box.Max.y - px(2)}, {edge(bin + 1), box.Max.y}, colour);
        draw.AddRectFilled({edge(bin), base - ImCeil(share * (base - box.Min.y))}, {edge(bin + 1) - 1, base}, colour);
    }
    if (ImGui::IsItemHovered() && total > 0) {
        const int bin = std::min(
            static_cast<int>(ImSaturate((ImGui::GetMousePos().x - box.Min.x) / box.GetWidth()) * kBins), kBins - 1);
        tooltip({fmt::format("{} of the cells have a hue from {}° to {}°",
                             percent(static_cast<double>(histogram.cells[bin]) / static_cast<double>(total)),
                             bin * 360 / kBins, (bin + 1) * 360 / kBins)});
    }
    legend("0°", histogram.sampled ? fmt::format("from a sample of {} cells", withCommas(total)) : "", "360°");
}

}  // namespace

void InspectPanel::draw(Host& host, TaskRunner& tasks) {
    if (!survey_) survey_ = tasks.start<SurveyTask>(hues_);
    drawPopulation(host.session());
    drawHues(host.session(), hues_);

    section("Examine");
    if (button(host.tools().selection ? "Identify the selection" : "Identify the pattern", actionTip("identify"))) {
        host.send(action("identify"));
    }
    if (const Enabled enabled(&host.session().world().engineType() != &referenceEngineType());
        button("Compare with the CPU", actionTip("compare"))) {
        host.send(action("compare"));
    }
    drawEngines(host);
    drawPace(host);
}

}  // namespace chromalife::ui
