#include "ui/panels/look_panel.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>

#include "ui/panels/controls.hpp"
#include "ui/widgets/figures.hpp"
#include "ui/widgets/tiles.hpp"

namespace chromalife::ui {
namespace {

namespace command = app::command;

/// Two controls on one line.
void controlPair(Host& host, std::string_view left, std::string_view right, bool rightEnabled = true) {
    parameterControl(host, left, shareOfLine(2));
    ImGui::SameLine();
    const Enabled enabled(rightEnabled);
    parameterControl(host, right);
}

void drawCamera(Host& host) {
    section("Camera");
    parameterControl(host, "depth");
    const render::Camera& camera = host.session().picture().camera;
    // Its own range is many turns, for the sake of scripts.
    auto turn = static_cast<int>(std::lround(std::remainder(camera.turn, 360)));
    if (slider("Turn", turn, {-180, 180}, fmt::format("{}°", turn), parameterTip("turn"), shareOfLine(2)))
        host.send(command::Set{"turn", 1.0 * turn});
    ImGui::SameLine();
    parameterControl(host, "tilt");
    parameterControl(host, "drift", shareOfLine(2));
    ImGui::SameLine();
    const Enabled enabled(camera.turn != 0 || camera.tilt != 0);
    actionButton(host, "level-camera", "From above");
}

void drawLight(Host& host) {
    section("Light");
    controlPair(host, "trails", "trail-length", host.session().picture().look.trails > 0);
    controlPair(host, "glow", "age-shading");
    controlPair(host, "eases", "boost");
    controlPair(host, "relief", "calm");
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

void LookPanel::drawLooks(Host& host) {
    section("Look");
    const render::Picture& picture = host.session().picture();
    std::vector<const render::Look*> looks;
    std::vector<Tile> tiles;
    for (const auto group : {render::builtInLooks(), std::span(host.collection().looks.saved())}) {
        for (const render::Look& look : group) {
            const bool chosen = look.name == picture.look.name;
            looks.push_back(&look);
            tiles.push_back({capitalised(look.name),
                             chosen && look != picture.look ? "Go back to this look's own settings" : look.description,
                             previews_->pictureOf(look), chosen});
        }
    }
    const TileEvents events = drawTiles("looks", tiles, 3);
    if (events.pressed) host.send(command::Set{"look", looks[*events.pressed]->name});
    std::vector<render::Look> inView;
    for (const std::size_t index : events.inView) inView.push_back(*looks[index]);
    previews_->want(inView, picture.palette, events.pictureSize);
}

void LookPanel::draw(Host& host, TaskRunner& tasks) {
    if (!previews_) previews_ = tasks.start<LookPreviewTask>();
    drawLooks(host);
    name_.draw(host);
    if (host.frameStats().simplified)
        note("Effects were reduced to keep up. Pick a look to have them all.", colours::kWarning);
    drawCamera(host);
    palettes_.draw(host);
    drawLight(host);
    drawCells(host);
}

}  // namespace chromalife::ui
