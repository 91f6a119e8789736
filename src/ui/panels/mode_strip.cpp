#include "ui/panels/mode_strip.hpp"

#include <fmt/core.h>

#include "ui/widgets/control_list.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {
namespace {

constexpr float kModeHeadingHeight = 20;
constexpr float kModeButtonHeight = 44;
constexpr int kEmblemSide = 4;

/// The hue, in turns, of a cell of the square that hints at what a mode does.
float emblemHue(Mode mode, Point cell) {
    const auto x = static_cast<float>(cell.x);
    const auto y = static_cast<float>(cell.y);
    const float fromMiddle = std::abs(x - 1.5F) + std::abs(y - 1.5F);
    switch (mode) {
        case Mode::Monochrome: break;
        case Mode::Majority: return cell.x + cell.y / 2 < 3 ? 0.97F : 0.55F;
        case Mode::BlendWheel: return 1 + std::atan2(y - 1.5F, x - 1.5F) / (2 * IM_PI);
        case Mode::BlendSpectrum: return 0.08F + 0.12F * (x + y);
        case Mode::Density: return 1.3F - 0.13F * fromMiddle;
        case Mode::Generation: return 0.5F + 0.16F * y;
        case Mode::Random: return 0.382F * (x * x + 7 * y + x * y);
        case Mode::States: return cell.y % 3 != 0 && cell.x > 0 && cell.x < 3 ? 0.62F : 0.16F;
        case Mode::Age: return 0.4F + 0.14F * std::max(x, 3 - y);
    }
    return 0.68F;
}

void drawEmblem(const render::Palette& palette, Mode mode, ImVec2 middle) {
    const float pitch = px(5);
    const ImVec2 corner = ImFloor(middle - ImVec2(pitch, pitch) * (kEmblemSide / 2.0F) + ImVec2(1, 1));
    forEachCellOf({0, 0, kEmblemSide, kEmblemSide}, [&](Point cell) {
        const ImVec2 at = corner + ImVec2(static_cast<float>(cell.x), static_cast<float>(cell.y)) * pitch;
        const ImU32 colour = rgb(palette.swatch(std::fmod(emblemHue(mode, cell), 1.0F)));
        ImGui::GetWindowDrawList()->AddRectFilled(at, at + ImVec2(pitch - 1, pitch - 1), themed(colour));
    });
}

}  // namespace

float modeStripHeight() {
    return px(kModeHeadingHeight) + px(kModeButtonHeight) + 2 * px(kGap);
}

void drawModeStrip(Host& host) {
    const ColourMode& present = host.session().world().laws().colour.mode;
    ImGui::Dummy({shareOfLine(1), px(kModeHeadingHeight)});
    const ImRect heading = lastItem();
    // An emblem has no room for its name, so the heading gives it as soon as the pointer or the keyboard is there.
    std::string_view named = infoOf(present).title;

    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(3, kGap));
    const auto count = static_cast<int>(modes().size());
    for (int index = 0; index < count; ++index) {
        const ModeInfo& info = modes()[index];
        const std::string key = std::to_string(index + 1);
        const bool chosen = present == info.mode;
        nextInGrid(index, count);
        const ImVec2 size(ImFloor(shareOfLine(count - index)), px(kModeButtonHeight));
        if (blankButton(key.c_str(), size, chosen ? Emphasis::Chosen : Emphasis::Plain) && !chosen)
            host.send(app::command::Set{"mode", std::string(info.name)});
        nameControl(info.title);
        if (ImGui::IsItemHovered() || (ImGui::IsItemFocused() && ImGui::GetIO().NavVisible)) named = info.title;

        const ImRect box = lastItem();
        drawEmblem(host.session().picture().palette, info.mode, {box.GetCenter().x, box.Min.y + px(15)});
        const WithFont font(Font::Small);
        drawText({box.Min + px(0, 26), box.Max}, key, chosen ? colours::kText : colours::kMuted, 0.5F);
        tooltip({info.description, key});
    }
    ImGui::PopStyleVar();

    const WithFont font(Font::Medium);
    drawText(heading, "Colour mode", colours::kMuted);
    drawText({heading.Min + px(90, 0), heading.Max}, named, colours::kText, 1);
}

}  // namespace chromalife::ui
