#include "ui/bars/state_picker.hpp"

#include "core/rules/rule_description.hpp"
#include "core/state_colours.hpp"
#include "ui/canvas/shown_colour.hpp"

namespace chromalife::ui {
namespace {

void drawNumberedPatch(const Host& host, int state, Colour colour) {
    constexpr double kLightEnoughForDarkInk = 0.62;
    const ImVec2 middle = ImFloor(lastItem().GetCenter());
    const ImRect patch(middle - px(12, 10), middle + px(12, 10));
    const ImU32 paint = shownColour(tableOf(host.session().picture().palette), colour);
    ImGui::GetWindowDrawList()->AddRectFilled(patch.Min, patch.Max, themed(paint), px(4));
    const WithFont font(Font::Small);
    drawText(patch, std::to_string(state),
             colour.lightness() > kLightEnoughForDarkInk ? colours::kSurface : colours::kText, 0.5F);
}

}  // namespace

void drawStateSwatch(const Host& host, int state) {
    drawNumberedPatch(host, state, stateColours(host.session().world().laws()).at(state));
}

void drawStatePicker(const Host& host, int& chosen, int columns) {
    constexpr int kMostRowsShown = 6;
    const Laws& laws = host.session().world().laws();
    const std::vector<Colour> colours = stateColours(laws);
    ImGui::Dummy({shareOfLine(1), px(20)});
    const ImRect heading = lastItem();
    int named = chosen;

    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    const int rows = ceilDiv(laws.rule.states - 1, columns);
    ImGui::BeginChild("states", {0, px(kRowHeight) * static_cast<float>(std::min(rows, kMostRowsShown))});
    const float width = ImFloor(shareOfLine(columns));
    for (int state = 1; state < laws.rule.states; ++state) {
        nextInGrid(state - 1, columns);
        const std::string number = std::to_string(state);
        if (blankButton(number.c_str(), {width, px(kRowHeight)}, state == chosen ? Emphasis::Primary : Emphasis::Quiet))
            chosen = state;
        if (ImGui::IsItemHovered()) named = state;
        drawNumberedPatch(host, state, colours[state]);
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();

    const WithFont font(Font::Medium);
    drawText(heading, nameOfState(laws.rule, named), colours::kText);
}

}  // namespace chromalife::ui
