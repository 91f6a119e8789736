#include "ui/panels/colour_panel.hpp"

#include <fmt/core.h>

#include <cmath>

#include "platform/file_io.hpp"
#include "ui/panels/controls.hpp"
#include "ui/shell/shader_examples.hpp"
#include "ui/widgets/figures.hpp"

namespace chromalife::ui {
namespace {

namespace command = app::command;

/// The mutation slider is a curve of this power, since most rates of interest are under a tenth.
constexpr double kMutationCurve = 3;

void drawModeButton(Host& host, std::string_view name, std::string_view title, const Tip& tip, float width,
                    ImU32 ink = colours::kText) {
    const bool chosen = host.session().world().modeName() == name;
    ImGui::PushID(name.data(), name.data() + name.size());
    if (blankButton("mode", {width, px(kRowHeight)}, chosen ? Emphasis::Chosen : Emphasis::Plain) && !chosen) {
        host.send(command::Set{"mode", std::string(name)});
    }
    ImGui::PopID();
    drawLabelled({lastItem().Min + px(9, 0), lastItem().Max - px(9, 0)}, title, ink, tip.key, colours::kMuted);
    tooltip(tip);
}

void drawModes(Host& host) {
    pinnedSection(host, "Mode", "mode", "the mode");
    const float width = shareOfLine(2);
    int index = 0;
    for (const ModeInfo& info : modes()) {
        nextInGrid(index++, 2);
        drawModeButton(host, info.name, info.title, {info.description, std::to_string(index)}, width);
    }
    for (const auto& [name, entry] : host.session().colours().shaders().entries()) {
        nextInGrid(index++, 2);
        const bool broken = !entry.error.empty();
        const bool described = entry.mode && !entry.mode->description.empty();
        const Tip tip{broken      ? entry.error
                      : described ? std::string_view(entry.mode->description)
                                  : "A mode of your own"};
        const Enabled enabled(entry.mode.has_value());
        drawModeButton(host, name, capitalised(name), tip, width, broken ? colours::kError : colours::kText);
    }
    const World& world = host.session().world();
    const float bottom = ImGui::GetCursorPosY() + px(30) + px(kGap);
    note(infoOf(world.laws().colour.mode).description);
    ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY(), bottom));
}

void drawModeSliders(Host& host, const CustomMode& mode) {
    if (mode.sliders.empty()) return;
    section(capitalised(mode.name));
    for (const CustomMode::Slider& declared : mode.sliders) {
        const float span = declared.most - declared.least;
        float share = span > 0 ? (declared.value - declared.least) / span : 0;
        const std::string shown = fmt::format("{:.{}f}", declared.value,
                                              span >= 100  ? 0
                                              : span >= 10 ? 1
                                              : span >= 1  ? 2
                                                           : 4);
        const Tip tip{declared.description.empty() ? declared.name : declared.description};
        // A GLSL name holds nothing that ImGui would read as markup.
        if (slider(capitalised(declared.name).c_str(), share, shown, tip)) {
            host.send(command::Set{mode.name + '.' + declared.name,
                                   asDecimal(std::min(declared.least + share * span, declared.most))});
        }
    }
}

void drawNewShaderButtons(Host& host) {
    const Enabled enabled(host.session().document().engines().type().runsCustomModes);
    const float width = shareOfLine(2);
    int index = 0;
    for (const ShaderExample& example : shaderExamples()) {
        nextInGrid(index++, 2);
        const std::string tip = fmt::format("Make a shader to edit, from this example. {}", example.description);
        if (button(("New from " + example.name).c_str(), {tip}, width)) host.send(&example);
    }
}

void drawShaderFolder(Host& host) {
    const std::string folder = platform::utf8(host.session().colours().shaders().path());
    if (folder.empty()) return;
    section("Modes of your own");
    drawNewShaderButtons(host);
    note(host.session().document().engines().type().runsCustomModes
             ? "Each .glsl file in this folder is a mode, and reloads when you save it."
             : "Each .glsl file in this folder is a mode, but only for a GPU engine.");
    note(folder, colours::kText);
    if (button("Copy the folder's path", {"Put it on the clipboard"}))
        host.copyToClipboard(folder, "the folder's path");
}

void drawOptions(Host& host, const ColourSettings& colour) {
    const ModeInfo& mode = infoOf(colour.mode);
    const std::string lacking = fmt::format("{} does not have this option", mode.title);
    const auto tip = [&](bool has, std::string_view name) { return has ? parameterTip(name) : Tip{lacking}; };
    const auto flag = [&](bool has, std::string_view name) {
        const Enabled enabled(has);
        parameterControl(host, name, besidePin(), tip(has, name));
    };
    flag(mode.hasPersistence, "persistence");
    drawPin(host, "persistence", "persistence as it is");
    {
        const Enabled enabled(mode.hasMutation);
        auto share = static_cast<float>(std::pow(colour.mutation, 1 / kMutationCurve));
        if (slider(parameter("mutation").label, share, colour.mutation > 0 ? percent(colour.mutation) : "off",
                   tip(mode.hasMutation, "mutation"), besidePin())) {
            host.send(command::Set{"mutation", std::round(std::pow(share, kMutationCurve) * 1e6) / 1e6});
        }
    }
    drawPin(host, "mutation", "the mutation rate");
    flag(mode.hasSpectrum, "spectrum");
    drawPin(host, "spectrum", "spectrum as it is");
}

void drawHue(Host& host, int hue) {
    parameterControl(host, "hue", besidePin());
    ImGui::SameLine();
    ImGui::Dummy(px(kRowHeight, kRowHeight));
    const ImU32 swatch = rgb(host.session().picture().palette.swatch(static_cast<float>(hue) / 360));
    ImGui::GetWindowDrawList()->AddCircleFilled(lastItem().GetCenter(), px(9), ImGui::GetColorU32(swatch), 24);
}

void drawNumbers(Host& host, const ColourSettings& colour) {
    constexpr auto kOwnNumbers = std::to_array<std::pair<Mode, std::string_view>>({{Mode::Density, "density-span"},
                                                                                   {Mode::Density, "density-radius"},
                                                                                   {Mode::Density, "density-full"},
                                                                                   {Mode::Generation, "sweep"},
                                                                                   {Mode::Age, "age-span"},
                                                                                   {Mode::Age, "age-steps"}});
    pinnedSection(host, "Numbers", "hue", "these numbers");
    const ModeInfo& mode = infoOf(colour.mode);
    if (colour.mode == Mode::Random) {
        note(fmt::format("{} has none.", mode.title));
        return;
    }
    const Enabled enabled(!mode.hasSpectrum || colour.spectrum);
    drawHue(host, colour.numbers.hue);
    for (const auto& [owner, name] : kOwnNumbers) {
        if (colour.mode == owner) parameterControl(host, name);
    }
    if (!mode.hasSpectrum) return;
    parameterControl(host, "repeats");
    parameterControl(host, "mirrored", shareOfLine(2));
    ImGui::SameLine();
    parameterControl(host, "vertical");
}

}  // namespace

void drawColourPanel(Host& host) {
    const ColourSettings& colour = host.session().world().laws().colour;
    actionButton(host, "new-colours", "New colours");
    drawModes(host);
    drawOptions(host, colour);
    if (const CustomMode* custom = colour.mode.custom()) drawModeSliders(host, *custom);
    drawNumbers(host, colour);
    drawShaderFolder(host);
}

}  // namespace chromalife::ui
