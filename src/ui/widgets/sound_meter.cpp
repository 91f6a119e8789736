#include "ui/widgets/sound_meter.hpp"

#include <array>

#include "ui/widgets/control_list.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {
namespace {

struct MeterRow {
    const char* label;
    double SoundSignals::*signal;
    std::uint32_t colour;
};

/// The bands run from warm to cool, as light does.
constexpr auto kMeterRows = std::to_array<MeterRow>({{"Level", &SoundSignals::level, 0xe7e9ef},
                                                     {"Bass", &SoundSignals::bass, 0xff9d8a},
                                                     {"Middle", &SoundSignals::middle, 0x8fe0b4},
                                                     {"Treble", &SoundSignals::treble, 0x93abff}});
constexpr std::uint32_t kBeatColour = 0xf2c069;
constexpr float kMeterRowHeight = 18;

ImU32 lampColour(std::uint32_t colour, double brightness) {
    return themed(rgb(colour, static_cast<std::uint32_t>(255 * ImSaturate(static_cast<float>(brightness)))));
}

void drawLampRow(const ImRect& box, double share, std::uint32_t colour) {
    const float pitch = px(6);
    const int count = static_cast<int>(box.GetWidth() / pitch);
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    for (int index = 0; index < count; ++index) {
        const ImVec2 corner(box.Min.x + static_cast<float>(index) * pitch, box.Min.y);
        const ImVec2 opposite(corner.x + px(4), box.Max.y);
        draw.AddRectFilled(corner, opposite, themed(colours::kControl));
        draw.AddRectFilled(corner, opposite, lampColour(colour, share * count - index));
    }
}

void drawBeatLamp(ImVec2 centre, double beat) {
    constexpr int kSegments = 32;
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    const float radius = px(13);
    draw.AddCircleFilled(centre, radius + px(7) * static_cast<float>(beat), lampColour(kBeatColour, beat / 5),
                         kSegments);
    draw.AddCircleFilled(centre, radius, themed(colours::kControl), kSegments);
    draw.AddCircleFilled(centre, radius, lampColour(kBeatColour, beat), kSegments);
    listArea("meter/Beat", {centre - ImVec2(radius, radius), centre + ImVec2(radius, radius)});
}

}  // namespace

void soundMeter(const std::optional<SoundSignals>& signals) {
    const SoundSignals shown = signals.value_or(SoundSignals{});
    const ImVec2 padding = px(10, 8);
    const float rowHeight = px(kMeterRowHeight);
    ImGui::Dummy({shareOfLine(1), kMeterRows.size() * rowHeight + 2 * padding.y});
    const ImRect well = lastItem();
    ImGui::GetWindowDrawList()->AddRectFilled(well.Min, well.Max, themed(colours::kWell), px(kControlRounding));

    const WithFont font(Font::Small);
    const float lampsLeft = well.Min.x + padding.x + px(46);
    const float beatLeft = well.Max.x - px(58);
    float top = well.Min.y + padding.y;
    for (const MeterRow& row : kMeterRows) {
        drawText({well.Min.x + padding.x, top, lampsLeft, top + rowHeight}, row.label, colours::kMuted);
        const ImRect lamps(lampsLeft, top + px(4), beatLeft, top + rowHeight - px(4));
        drawLampRow(lamps, shown.*row.signal, row.colour);
        listArea(std::string("meter/") + row.label, lamps);
        top += rowHeight;
    }
    const ImRect caption(beatLeft, top - rowHeight, well.Max.x, top);
    drawText(caption, "Beat", colours::kMuted, 0.5F);
    drawBeatLamp({caption.GetCenter().x, well.Min.y + padding.y + 1.5F * rowHeight}, shown.beat);
}

}  // namespace chromalife::ui
