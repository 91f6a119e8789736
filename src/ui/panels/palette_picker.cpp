#include "ui/panels/palette_picker.hpp"

#include "ui/panels/controls.hpp"
#include "ui/widgets/figures.hpp"

namespace chromalife::ui {
namespace {

constexpr int kPaletteColumns = 3;
constexpr float kPaletteTileHeight = 38;

/// One turn of hue, from `firstHue`, with round ends.
void drawGradient(const render::Palette& palette, const ImRect& area, int bands, float firstHue = 0) {
    const auto colour = [&](int edge) {
        return themed(rgb(palette.swatch(firstHue + static_cast<float>(edge) / bands)));
    };
    const float cap = px(4);
    const auto x = [&](int edge) {
        return ImFloor(ImLerp(area.Min.x + cap, area.Max.x - cap, static_cast<float>(edge) / bands));
    };
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    ImU32 left = colour(0);
    draw.AddRectFilled(area.Min, {x(0) + 1, area.Max.y}, left, px(3), ImDrawFlags_RoundCornersLeft);
    draw.AddRectFilled({x(bands) - 1, area.Min.y}, area.Max, left, px(3), ImDrawFlags_RoundCornersRight);
    for (int band = 0; band < bands; ++band) {
        const ImU32 right = colour(band + 1);
        draw.AddRectFilledMultiColor({x(band), area.Min.y}, {x(band + 1), area.Max.y}, left, right, right, left);
        left = right;
    }
}

void drawPaletteTile(Host& host, const render::Palette& palette, float width) {
    const render::Palette& present = host.session().picture().palette;
    const bool chosen = palette.name == present.name;
    if (blankButton("palette", {width, px(kPaletteTileHeight)}, chosen ? Emphasis::Chosen : Emphasis::Plain)) {
        host.send(app::command::SetPalette{palette});
    }
    const ImRect box(lastItem().Min + px(7, 7), lastItem().Max - px(7, 3));
    drawGradient(palette, {box.Min, {box.Max.x, box.Min.y + px(10)}}, 12);
    const WithFont font(Font::Small);
    drawText({box.Min + px(0, 12), box.Max}, palette.name == "hsv" ? "HSV" : capitalised(palette.name), colours::kText);
    tooltip({chosen && palette != present ? "Go back to this palette's own colours"
                                          : std::string_view(palette.description)});
}

}  // namespace

void PalettePicker::drawStops(std::vector<std::uint32_t>& stops) {
    const auto count = static_cast<int>(stops.size());
    const float line = shareOfLine(1);
    const auto edge = [&](int index) { return ImFloor(line * index / count); };
    for (int index = 0; index < count; ++index) {
        if (index > 0) ImGui::SameLine(0, 0);
        ImGui::PushID(index);
        if (blankButton("stop", {edge(index + 1) - edge(index), px(kRowHeight)}, Emphasis::Quiet)) {
            stop_ = index;
            ImGui::OpenPopup("colour");
        }
        const ImVec2 middle = lastItem().GetCenter();
        const float radius = std::min(px(8), line / count / 2 - px(3));
        ImDrawList& draw = *ImGui::GetWindowDrawList();
        if (index == stop_) draw.AddCircle(middle, radius + px(3), themed(colours::kText), 24, px(2));
        draw.AddCircleFilled(middle, radius + 1, themed(colours::kPressed), 24);
        draw.AddCircleFilled(middle, radius, themed(rgb(stops[index])), 24);
        tooltip({"Choose this stop, and change its colour"});
        colourPopup("colour", stops[index]);
        ImGui::PopID();
    }
}

void PalettePicker::drawEditor(Host& host) {
    render::Palette palette = host.session().picture().palette;
    const std::vector<std::uint32_t> before = editableStops(palette);
    std::vector<std::uint32_t> stops = before;
    const auto count = static_cast<int>(stops.size());
    stop_ = std::min(stop_, count - 1);

    section("Gradient");
    ImGui::Dummy({shareOfLine(1), px(22)});
    // Half a stop early, so that each colour lies above its own dot.
    drawGradient(palette, lastItem(), 4 * count, -0.5F / count);
    drawStops(stops);
    if (const Enabled enabled(count < Collection::kMostStops);
        button("Add a stop", {"After the chosen one, halfway to the next"}, shareOfLine(2))) {
        const std::uint32_t halfway = palette.swatch((static_cast<float>(stop_) + 0.5F) / count);
        stops.insert(stops.begin() + ++stop_, halfway);
    }
    ImGui::SameLine();
    if (const Enabled enabled(count > Collection::kFewestStops); button("Remove", {"Remove the chosen stop"})) {
        stops.erase(stops.begin() + stop_);
    }
    name_.draw(host);
    if (std::exchange(revealing_, false)) ImGui::SetScrollHereY(1);

    if (stops == before) return;
    palette.stops = std::move(stops);
    host.send(app::command::SetPalette{std::move(palette)});
}

void PalettePicker::draw(Host& host) {
    pinnedSection(host, "Palette", "palette", "the palette");
    const float width = ImFloor(shareOfLine(kPaletteColumns));
    int index = 0;
    for (const auto palettes : {render::builtInPalettes(), std::span(host.collection().palettes.saved())}) {
        for (const render::Palette& palette : palettes) {
            nextInGrid(index, kPaletteColumns);
            ImGui::PushID(index++);
            drawPaletteTile(host, palette, width);
            ImGui::PopID();
        }
    }
    nextInGrid(index, kPaletteColumns);
    if (blankButton("edit", {width, px(kPaletteTileHeight)}, editing_ ? Emphasis::Chosen : Emphasis::Plain)) {
        revealing_ = editing_ = !editing_;
    }
    drawText(lastItem(), editing_ ? "Done" : "Edit…", colours::kAccentBright, 0.5F);
    tooltip({"Change the chosen palette's gradient, and save it as your own"});
    if (editing_) drawEditor(host);
}

}  // namespace chromalife::ui
