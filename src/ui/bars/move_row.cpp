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

/// The line goes on after them.
void drawMoves(Host& host, float side, float betweenGroups) {
    using Group = std::initializer_list<std::pair<std::string_view, Icon>>;
    const auto draw = [&](Group buttons) {
        for (const auto& [name, icon] : buttons) {
            actionButton(host, name, icon, Emphasis::Plain, side);
            ImGui::SameLine(0, name == std::rbegin(buttons)->first ? betweenGroups : px(kWithinGroup));
        }
    };
    draw({{"rotate-back", Icon::RotateBack},
          {"rotate", Icon::Rotate},
          {"flip-across", Icon::FlipAcross},
          {"flip-down", Icon::FlipDown}});
    draw(
        {{"nudge-left", Icon::Left}, {"nudge-up", Icon::Up}, {"nudge-down", Icon::Down}, {"nudge-right", Icon::Right}});
}

}  // namespace

void drawMoveButtons(Host& host) {
    const float room = shareOfLine(1) - 6 * px(kWithinGroup);
    const float side = std::min(ImFloor((room - px(kGap)) / 8), px(32));
    drawMoves(host, side, room - 8 * side);
    ImGui::NewLine();
}

void drawPhase(Host& host, int phase, float side) {
    actionButton(host, "previous-phase", Icon::Back, Emphasis::Plain, side);
    ImGui::SameLine(0, 0);
    ImGui::Dummy({std::max(shareOfLine(1) - side, 0.0F), side});
    const std::string words = fmt::format("Phase {}", phase);
    drawText(lastItem(), words, phase == 0 ? colours::kMuted : colours::kText, 0.5F);
    listArea("ghost/" + words, lastItem());
    ImGui::SameLine(0, 0);
    actionButton(host, "next-phase", Icon::Step, Emphasis::Plain, side);
}

void drawMoveRow(Host& host) {
    drawMoves(host, px(kRowHeight), px(kBetweenGroups));
    if (const std::optional<Ghost>& ghost = host.tools().ghost)
        return drawPhase(host, ghost->phases().phase(), px(kRowHeight));
    ImGui::Dummy({shareOfLine(1), px(kRowHeight)});
    const WithFont font(Font::Small);
    drawText(lastItem(), host.tools().tool == Tool::Select ? "Drag it, or use the arrows" : "Arrow keys nudge it",
             colours::kMuted);
}

}  // namespace chromalife::ui
