#include "ui/panels/look_panel.hpp"

#include <array>

#include "ui/widgets/figures.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {
namespace {

namespace command = app::command;

void drawLooks(Host& host) {
    section("Look");
    const render::Look& look = host.session().picture().look;
    const float width = ImFloor(shareOfLine(3));
    int index = 0;
    for (const auto presets : {render::builtInLooks(), std::span(host.collection().looks.saved())}) {
        for (const render::Look& preset : presets) {
            nextInGrid(index, 3);
            const bool chosen = preset.name == look.name;
            ImGui::PushID(index++);
            if (blankButton("look", {width, px(kRowHeight)}, chosen ? Emphasis::Chosen : Emphasis::Plain)) {
                host.send(command::SetLook{preset});
            }
            ImGui::PopID();
            drawText({lastItem().Min + px(6, 0), lastItem().Max - px(6, 0)}, capitalised(preset.name), colours::kText,
                     0.5F);
            tooltip({chosen && preset != look ? "Go back to this look's own settings"
                                              : std::string_view(preset.description)});
        }
    }
}

void shareSlider(const char* label, float& share, std::string_view tip, float width = 0) {
    slider(label, share, percent(share), {tip}, width);
}

void drawLight(Host& host, render::Look& look) {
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
    bool calm = host.session().preferences().calm;
    if (toggle("Calm", calm, {"Limit how fast any pixel may brighten or darken"})) host.send(command::SetCalm{calm});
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

void LookPanel::draw(Host& host) {
    render::Look look = host.session().picture().look;
    drawLooks(host);
    name_.draw(host);
    if (host.frameStats().simplified)
        note("Drawn more simply, for speed. Choose a look to have all of it.", colours::kWarning);
    palettes_.draw(host);
    drawLight(host, look);
    drawCells(look);
    if (look != host.session().picture().look) host.send(command::SetLook{look});
}

}  // namespace chromalife::ui
