#include "ui/bars/move_row.hpp"

#include <fmt/core.h>

#include <initializer_list>
#include <string_view>
#include <utility>

#include "ui/panels/controls.hpp"
#include "ui/widgets/control_list.hpp"

namespace chromalife::ui {
namespace {

constexpr float kWithinGroup = 2;
constexpr float kBetweenGroups = 10;

void drawButtonGroup(Host& host, std::initializer_list<std::pair<std::string_view, Icon>> buttons) {
    for (const auto& [name, icon] : buttons) {
        actionButton(host, name, icon, Emphasis::Plain, px(kRowHeight));
        ImGui::SameLine(0, px(name == std::rbegin(buttons)->first ? kBetweenGroups : kWithinGroup));
    }
}

void drawPhase(Host& host, int phase) {
    actionButton(host, "previous-phase", Icon::Back, Emphasis::Plain, px(kRowHeight));
    ImGui::SameLine(0, 0);
    ImGui::Dummy({std::max(shareOfLine(1) - px(kRowHeight), 0.0F), px(kRowHeight)});
    const std::string words = fmt::format("Phase {}", phase);
    drawText(lastItem(), words, phase == 0 ? colours::kMuted : colours::kText, 0.5F);
    listArea("ghost/" + words, lastItem());
    ImGui::SameLine(0, 0);
    actionButton(host, "next-phase", Icon::Step, Emphasis::Plain, px(kRowHeight));
}

}  // namespace

void drawMoveRow(Host& host) {
    drawButtonGroup(host, {{"rotate-back", Icon::RotateBack},
                           {"rotate", Icon::Rotate},
                           {"flip-across", Icon::FlipAcross},
                           {"flip-down", Icon::FlipDown}});
    drawButtonGroup(
        host,
        {{"nudge-left", Icon::Left}, {"nudge-up", Icon::Up}, {"nudge-down", Icon::Down}, {"nudge-right", Icon::Right}});
    if (const std::optional<Ghost>& ghost = host.tools().ghost) return drawPhase(host, ghost->phases().phase());
    ImGui::Dummy({shareOfLine(1), px(kRowHeight)});
    const WithFont font(Font::Small);
    drawText(lastItem(), host.tools().tool == Tool::Select ? "Drag it, or use the arrows" : "Arrow keys nudge it",
             colours::kMuted);
}

}  // namespace chromalife::ui
