#include "ui/panels/look_panel.hpp"

#include <array>

#include "ui/panels/controls.hpp"
#include "ui/widgets/figures.hpp"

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
                host.send(command::Set{"look", preset.name});
            }
            ImGui::PopID();
            drawText({lastItem().Min + px(6, 0), lastItem().Max - px(6, 0)}, capitalised(preset.name), colours::kText,
                     0.5F);
            tooltip({chosen && preset != look ? "Go back to this look's own settings"
                                              : std::string_view(preset.description)});
        }
    }
}

/// Two controls on one line.
void controlPair(Host& host, std::string_view left, std::string_view right, bool rightEnabled = true) {
    parameterControl(host, left, shareOfLine(2));
    ImGui::SameLine();
    const Enabled enabled(rightEnabled);
    parameterControl(host, right);
}

void drawLight(Host& host) {
    section("Light");
    controlPair(host, "trails", "trail-length", host.session().picture().look.trails > 0);
    controlPair(host, "glow", "age-shading");
    controlPair(host, "eases", "boost");
    parameterControl(host, "calm");
}

void drawCells(Host& host) {
    section("Cells");
    constexpr auto kShapes = std::to_array<Choice>(
        {{"Square", {"Square cells"}}, {"Rounded", {"Cells with round corners"}}, {"Dot", {"Round cells"}}});
    parameterChoice(host, "shape", kShapes);
    parameterControl(host, "gap");
    controlPair(host, "background", "beyond-edge");
    parameterControl(host, "grid-colour", shareOfLine(2));
    ImGui::SameLine();
    const render::Look& look = host.session().picture().look;
    if (bool inked = look.ink.has_value(); toggle("One ink", inked, parameterTip("ink"))) {
        const bool lightBackground = (look.background >> 8U & 255U) > 127;
        host.send(command::Set{"ink", !inked ? "none" : lightBackground ? "#000000" : "#ffffff"});
    }
    if (look.ink) parameterControl(host, "ink");
}

}  // namespace

void LookPanel::draw(Host& host) {
    drawLooks(host);
    name_.draw(host);
    if (host.frameStats().simplified)
        note("Drawn more simply, for speed. Choose a look to have all of it.", colours::kWarning);
    palettes_.draw(host);
    drawLight(host);
    drawCells(host);
}

}  // namespace chromalife::ui
