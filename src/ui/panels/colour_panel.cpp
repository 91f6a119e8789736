#include "ui/panels/colour_panel.hpp"

#include <fmt/core.h>

#include <cmath>

#include "platform/file_io.hpp"
#include "ui/widgets/figures.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {
namespace {

namespace command = app::command;

/// The mutation slider is a curve of this power, since most rates of interest are under a tenth.
constexpr double kMutationCurve = 3;

float besidePin() {
    return shareOfLine(1) - px(kRowHeight + kGap);
}

/// At the right end of the present line.
void drawPin(Host& host, app::Pin pin, std::string_view what) {
    const bool pinned = host.session().pinned(pin);
    const std::string tip = pinned ? fmt::format("A new world keeps {}; unpin to roll again", what)
                                   : fmt::format("Pin {}, to be kept by each new world", what);
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + shareOfLine(1) - px(kRowHeight));
    ImGui::PushID(static_cast<int>(pin));
    if (iconButton(pinned ? Icon::PinFilled : Icon::Pin, {tip}, pinned ? Emphasis::Chosen : Emphasis::Quiet)) {
        host.send(command::SetPinned{pin, !pinned});
    }
    ImGui::PopID();
}

void pinnedSection(Host& host, std::string_view title, app::Pin pin, std::string_view what) {
    ImGui::Dummy({besidePin(), px(kRowHeight)});
    {
        const WithFont font(Font::Medium);
        drawText(lastItem(), title, colours::kMuted);
    }
    drawPin(host, pin, what);
}

void drawModeButton(Host& host, std::string_view name, std::string_view title, const Tip& tip, float width,
                    ImU32 ink = colours::kText) {
    const bool chosen = host.session().world().modeName() == name;
    ImGui::PushID(name.data(), name.data() + name.size());
    if (blankButton("mode", {width, px(kRowHeight)}, chosen ? Emphasis::Chosen : Emphasis::Plain) && !chosen) {
        host.send(command::SetMode{std::string(name)});
    }
    ImGui::PopID();
    drawText({lastItem().Min + px(9, 0), lastItem().Max - px(6, 0)}, title, ink);
    drawUnit(tip.key);
    tooltip(tip);
}

void drawModes(Host& host) {
    pinnedSection(host, "Mode", app::Pin::Mode, "the mode");
    const float width = shareOfLine(2);
    int index = 0;
    for (const ModeInfo& info : modes()) {
        nextInGrid(index++, 2);
        drawModeButton(host, info.name, info.title, {info.description, std::to_string(index)}, width);
    }
    for (const auto& [name, entry] : host.session().shaders().entries()) {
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
            host.send(command::SetModeSlider{declared.name, declared.least + share * span});
        }
    }
}

void drawShaderFolder(Host& host) {
    const std::string folder = platform::utf8(host.session().shaders().path());
    if (folder.empty()) return;
    section("Modes of your own");
    note(host.session().engineType().runsCustomModes
             ? "Each .glsl file in this folder is a mode, and reloads when you save it."
             : "Each .glsl file in this folder is a mode, but only for a GPU engine.");
    note(folder, colours::kText);
    if (button("Copy the folder's path", {"Put it on the clipboard"}))
        host.copyToClipboard(folder, "the folder's path");
}

void drawOptions(Host& host, ColourSettings& colour) {
    const ModeInfo& mode = infoOf(colour.mode);
    const std::string lacking = fmt::format("{} does not have this option", mode.title);
    const auto tip = [&](bool has, const Tip& usual) { return has ? usual : Tip{lacking}; };
    {
        const Enabled enabled(mode.hasPersistence);
        toggle("Persistence", colour.persistence, tip(mode.hasPersistence, {"A survivor keeps its colour", "P"}),
               besidePin());
    }
    drawPin(host, app::Pin::Persistence, "persistence as it is");
    {
        const Enabled enabled(mode.hasMutation);
        auto share = static_cast<float>(std::pow(colour.mutation, 1 / kMutationCurve));
        if (slider("Mutation", share, colour.mutation > 0 ? percent(colour.mutation) : "off",
                   tip(mode.hasMutation, {"The chance that a cell takes a random colour", "M"}), besidePin())) {
            colour.mutation = std::round(std::pow(share, kMutationCurve) * 1e6) / 1e6;
        }
    }
    drawPin(host, app::Pin::Mutation, "the mutation rate");
    {
        const Enabled enabled(mode.hasSpectrum);
        toggle("Spectrum", colour.spectrum,
               tip(mode.hasSpectrum, {"Paint the cells with a gradient, not at random; New colours shows it"}),
               besidePin());
    }
    drawPin(host, app::Pin::Spectrum, "spectrum as it is");
}

void drawHue(const Host& host, int& hue) {
    slider("Hue", hue, ModeNumbers::kHue, fmt::format("{}°", hue),
           {"Monochrome's colour, and where every gradient, span and sweep starts"}, besidePin());
    ImGui::SameLine();
    ImGui::Dummy(px(kRowHeight, kRowHeight));
    const ImU32 swatch = rgb(host.session().picture().palette.swatch(static_cast<float>(hue) / 360));
    ImGui::GetWindowDrawList()->AddCircleFilled(lastItem().GetCenter(), px(9), ImGui::GetColorU32(swatch), 24);
}

void drawNumbers(Host& host, ColourSettings& colour) {
    pinnedSection(host, "Numbers", app::Pin::Numbers, "these numbers");
    ModeNumbers& numbers = colour.numbers;
    const ModeInfo& mode = infoOf(colour.mode);
    if (colour.mode == Mode::Random) {
        note(fmt::format("{} has none.", mode.title));
        return;
    }
    const Enabled enabled(!mode.hasSpectrum || colour.spectrum);
    drawHue(host, numbers.hue);
    if (colour.mode == Mode::Density) {
        slider("Hue span", numbers.densitySpan, ModeNumbers::kDensitySpan, fmt::format("{}°", numbers.densitySpan),
               {"From a lone cell's hue to a crowded one's"});
        slider("Radius", numbers.densityRadius, ModeNumbers::kDensityRadius,
               fmt::format("{} cells", numbers.densityRadius),
               {"Of the square in which a cell's neighbours are counted"});
        slider("Crowded at", numbers.densityFull, ModeNumbers::kDensityFull, fmt::format("{}%", numbers.densityFull),
               {"The live share of that square at which the hue span ends"});
    }
    if (colour.mode == Mode::Generation) {
        slider("Sweep", numbers.sweep, ModeNumbers::kSweep, fmt::format("{} generations", numbers.sweep),
               {"The time that the hue takes to go round the wheel"});
    }
    if (colour.mode == Mode::Age) {
        slider("Hue span", numbers.ageSpan, ModeNumbers::kAgeSpan, fmt::format("{}°", numbers.ageSpan),
               {"From a newborn's hue to the oldest cell's"});
        slider("Old at", numbers.ageSteps, ModeNumbers::kAgeSteps, fmt::format("{} generations", numbers.ageSteps),
               {"The age at which the hue span ends"});
    }
    if (!mode.hasSpectrum) return;
    slider("Repeats", numbers.repeats, ModeNumbers::kRepeats, std::to_string(numbers.repeats),
           {"How often the spectrum's gradient runs across the world; New colours shows it"});
    toggle("Mirrored", numbers.mirrored, {"Every other repeat runs backwards; New colours shows it"}, shareOfLine(2));
    ImGui::SameLine();
    toggle("Vertical", numbers.vertical, {"Hue runs down and tone across; New colours shows it"});
}

}  // namespace

void drawColourPanel(Host& host) {
    const ColourSettings before = host.session().world().laws().colour;
    ColourSettings colour = before;
    if (button("New colours", {"Paint the same cells afresh", "C"})) host.send(command::Repaint{});
    drawModes(host);
    drawOptions(host, colour);
    if (const CustomMode* custom = host.session().world().customMode()) drawModeSliders(host, *custom);
    drawNumbers(host, colour);
    drawShaderFolder(host);
    if (colour != before) host.send(command::SetColour{colour});
}

}  // namespace chromalife::ui
