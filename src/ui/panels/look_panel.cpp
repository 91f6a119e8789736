#include "ui/panels/look_panel.hpp"

#include <array>

#include "ui/figures.hpp"
#include "ui/widgets.hpp"

namespace chromalife::ui {
namespace {

namespace command = app::command;

std::string capitalised(std::string name) {
    if (!name.empty() && name[0] >= 'a' && name[0] <= 'z') name[0] += 'A' - 'a';
    return name;
}

void drawSwatch(const render::Palette& palette, const ImRect& area) {
    constexpr int kBands = 12;
    for (int band = 0; band < kBands; ++band) {
        const auto share = [](int edge) { return static_cast<float>(edge) / kBands; };
        const auto x = [&](int edge) { return ImFloor(ImLerp(area.Min.x, area.Max.x, share(edge))); };
        const ImDrawFlags corners = band == 0            ? ImDrawFlags_RoundCornersLeft
                                    : band == kBands - 1 ? ImDrawFlags_RoundCornersRight
                                                         : ImDrawFlags_RoundCornersNone;
        ImGui::GetWindowDrawList()->AddRectFilled({x(band), area.Min.y}, {x(band + 1), area.Max.y},
                                                  rgb(palette.swatch(share(band))), px(3), corners);
    }
}

void drawPalettes(Host& host) {
    section("Palette");
    const float width = ImFloor(shareOfLine(3));
    int index = 0;
    for (const render::Palette& palette : render::builtInPalettes()) {
        nextInGrid(index, 3);
        ImGui::PushID(index++);
        const bool chosen = palette.name == host.session().picture().palette.name;
        if (blankButton("palette", {width, px(38)}, chosen ? Emphasis::Chosen : Emphasis::Plain)) {
            host.send(command::SetPalette{palette});
        }
        ImGui::PopID();
        const ImRect box(lastItem().Min + px(7, 7), lastItem().Max - px(7, 3));
        drawSwatch(palette, {box.Min, {box.Max.x, box.Min.y + px(10)}});
        const WithFont font(Font::Small);
        drawText({box.Min + px(0, 12), box.Max}, palette.name == "hsv" ? "HSV" : capitalised(palette.name),
                 colours::kText);
        tooltip({palette.description});
    }
}

void drawLooks(render::Look& look) {
    section("Look");
    const float width = ImFloor(shareOfLine(3));
    int index = 0;
    for (const render::Look& preset : render::builtInLooks()) {
        nextInGrid(index++, 3);
        const bool chosen = preset.name == look.name;
        const Tip tip{chosen && preset != look ? "Go back to this look's own settings"
                                               : std::string_view(preset.description)};
        if (button(capitalised(preset.name).c_str(), tip, width, chosen ? Emphasis::Chosen : Emphasis::Plain))
            look = preset;
    }
}

void shareSlider(const char* label, float& share, std::string_view tip, float width = 0) {
    slider(label, share, percent(share), {tip}, width);
}

void drawLight(render::Look& look) {
    section("Light");
    shareSlider("Trails", look.trails, "How brightly the past shows", shareOfLine(2));
    ImGui::SameLine();
    {
        const Enabled enabled(look.trails > 0);
        shareSlider("Length", look.trailLength, "Of the trails: from a few generations to about a thousand");
    }
    shareSlider("Glow", look.glow, "Light that spills around the cells", shareOfLine(2));
    ImGui::SameLine();
    shareSlider("Age", look.ageShading, "How much lighter a newborn is than an old cell");
    toggle("Ease", look.eases, {"At slow speeds, births and deaths fade in and out"}, shareOfLine(2));
    ImGui::SameLine();
    toggle("Boost", look.boost, {"Zoomed far out, lone objects stay bright enough to find"});
}

void drawCells(render::Look& look) {
    section("Cells");
    // In the order of CellShape.
    constexpr auto kShapes = std::to_array<Choice>(
        {{"Square", {"Square cells"}}, {"Rounded", {"Cells with round corners"}}, {"Dot", {"Round cells"}}});
    if (const auto shape = segments(kShapes, static_cast<int>(look.shape))) {
        look.shape = static_cast<render::CellShape>(*shape);
    }
    shareSlider("Gap", look.gap, "The space between cells");

    colourWell("Background", look.background, {"The colour of dead cells"}, shareOfLine(2));
    ImGui::SameLine();
    colourWell("Beyond edge", look.beyondEdge, {"The colour outside a finite grid"});
    colourWell("Grid lines", look.gridColour, {"The colour of the lines between cells"}, shareOfLine(2));
    ImGui::SameLine();
    bool inked = look.ink.has_value();
    if (toggle("One ink", inked, {"Draw every cell in one colour, whatever its own"})) {
        const bool lightBackground = (look.background >> 8U & 255U) > 127;
        look.ink = inked ? std::optional(lightBackground ? 0x000000U : 0xffffffU) : std::nullopt;
    }
    if (look.ink) colourWell("Ink", *look.ink, {"The colour of every cell"});
}

}  // namespace

void drawLookPanel(Host& host) {
    render::Look look = host.session().picture().look;
    drawLooks(look);
    drawPalettes(host);
    drawLight(look);
    drawCells(look);
    if (look != host.session().picture().look) host.send(command::SetLook{look});
}

}  // namespace chromalife::ui
