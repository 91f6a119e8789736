#include "ui/bars/timeline_row.hpp"

#include <fmt/core.h>

#include <array>

#include "core/text.hpp"
#include "ui/panels/population_plot.hpp"
#include "ui/widgets/control_list.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {
namespace {

constexpr float kFieldWidth = 76;
constexpr float kShortestTrack = 40;

/// A tick wherever the user changed the world, at most one in a pixel.
void drawChanges(const Timeline& timeline, const PopulationPlot& plot, const ImRect& track) {
    for (auto change = timeline.firstChangeFrom(plot.first()); change;) {
        const float x = ImFloor(plot.xOf(*change));
        ImGui::GetWindowDrawList()->AddRectFilled({x - px(1), track.Min.y}, {x + px(1), track.Min.y + px(5)},
                                                  themed(colours::kWarning));
        if (*change >= plot.last()) break;
        const std::uint64_t nextPixel = plot.generationAt(plot.shareOf(*change) + 1 / track.GetWidth());
        change = timeline.firstChangeFrom(std::max(nextPixel, *change + 1));
    }
}

void drawTrack(Host& host, float width) {
    const app::Session& session = host.session();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImRect well(corner, corner + ImVec2(width, px(kRowHeight)));
    const ImRect track(well.Min + ImVec2(px(4), 0), well.Max - ImVec2(px(4), 1));
    const PopulationPlot plot(session, track);

    // ImGui's slider, unseen, does the work.
    constexpr auto kHidden = std::to_array<ImGuiCol>({ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_Text});
    for (const ImGuiCol part : kHidden) ImGui::PushStyleColor(part, colours::kNone);
    ImGui::SetNextItemWidth(width);
    auto share = static_cast<float>(plot.shareOf(session.playback().destination()));
    const bool moved = ImGui::SliderFloat("##timeline", &share, 0, 1, "%.3f",
                                          ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat);
    ImGui::PopStyleColor(kHidden.size());
    nameControl("timeline");
    if (moved && (plot.generationAt(share) != session.playback().destination() || !session.time().paused()))
        host.send(app::command::GoTo{plot.generationAt(share)});

    if (plot.first() == plot.last()) {
        const WithFont font(Font::Small);
        constexpr std::string_view kInvitation = "As the world runs, its past gathers here";
        drawText(well, textSize(kInvitation).x < track.GetWidth() ? kInvitation : "Timeline", colours::kDisabled, 0.5F);
    } else {
        plot.draw(px(6));
        drawChanges(session.document().timeline(), plot, track);
        const float x = ImFloor(plot.xOf(session.playback().destination()));
        ImGui::GetWindowDrawList()->AddRectFilled({x - px(1), well.Min.y}, {x + px(2), well.Max.y},
                                                  themed(colours::kText), px(1));
    }
    if (!ImGui::IsItemHovered()) return;
    tooltip(
        {fmt::format("Drag to any generation from {} to {}. The curve is the population, and each tick is a change "
                     "that you made.",
                     withCommas(plot.first()), withCommas(plot.last()))});
}

}  // namespace

void TimelineRow::drawField(Host& host) {
    ImGui::SetNextItemWidth(px(kFieldWidth));
    const bool entered = ImGui::InputTextWithHint("##goal", "Go to…", &typed_, ImGuiInputTextFlags_EnterReturnsTrue);
    ringIfActive();
    tooltip({"Type a generation, past or future, such as 5000, 1e12 or 2^40, and press Enter"});
    if (!entered) return;
    std::string digits(trimmed(typed_));
    std::erase(digits, ',');
    if (const auto generation = countIn(digits)) {
        host.send(app::command::GoTo{*generation});
    } else if (!digits.empty()) {
        host.tell(app::Notice::Kind::Error,
                  fmt::format("{} is not a generation; type a whole number, such as 5000 or 1e6", inQuotes(typed_)));
    }
    typed_.clear();
}

void TimelineRow::draw(Host& host, float width) {
    if (width < px(kShortestTrack)) return;
    const float besideField = width - px(kFieldWidth + kGap);
    const bool hasField = besideField >= px(compact() ? 2 * kShortestTrack : kShortestTrack);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    drawTrack(host, hasField ? besideField : width);
    if (!hasField) return;
    ImGui::SetCursorScreenPos(corner + ImVec2(besideField + px(kGap), 0));
    drawField(host);
}

}  // namespace chromalife::ui
