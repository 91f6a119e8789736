#include "ui/widgets/dropdown.hpp"

#include "ui/widgets/control_list.hpp"

namespace chromalife::ui {
namespace {

std::optional<std::size_t> drawDropdownRows(std::string_view shown, std::span<const std::string> choices) {
    std::optional<std::size_t> picked;
    for (std::size_t index = 0; index < choices.size(); ++index) {
        const bool chosen = choices[index] == shown;
        ImGui::PushID(static_cast<int>(index));
        if (blankButton("##row", {shareOfLine(1), px(kRowHeight - 4)}, chosen ? Emphasis::Chosen : Emphasis::Quiet))
            picked = index;
        if (ImGui::IsItemVisible()) listArea("list/" + choices[index], lastItem());
        if (chosen && ImGui::IsWindowAppearing()) ImGui::SetScrollHereY();
        drawText({lastItem().Min + px(8, 0), lastItem().Max}, choices[index], colours::kText);
        ImGui::PopID();
    }
    return picked;
}

}  // namespace

std::optional<std::size_t> dropdown(const char* id, std::string_view shown, std::span<const std::string> choices,
                                    const Tip& tip, float width) {
    if (blankButton(id, {width > 0 ? width : shareOfLine(1), px(kRowHeight)}, Emphasis::Plain)) ImGui::OpenPopup(id);
    const ImRect box = lastItem();
    nameControl(id);
    tooltip(tip);
    drawText({box.Min + px(9, 0), box.Max - px(22, 0)}, shown, colours::kText);
    drawIcon(Icon::Chevron, {box.Max.x - px(13), box.GetCenter().y}, themed(colours::kMuted), 13);

    const float height = std::min(static_cast<float>(choices.size()) * px(kRowHeight - 4) + px(8), px(320));
    const bool below = box.Max.y + height + px(kMargin) < ImGui::GetIO().DisplaySize.y;
    ImGui::SetNextWindowPos({box.Min.x, below ? box.Max.y + px(3) : std::max(box.Min.y - px(3) - height, 0.0F)});
    ImGui::SetNextWindowSize({std::max(box.GetWidth(), px(150)), height});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(4, 4));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
    std::optional<std::size_t> picked;
    if (ImGui::BeginPopup(id)) {
        picked = drawDropdownRows(shown, choices);
        if (picked) ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
    }
    ImGui::PopStyleVar(2);
    return picked;
}

}  // namespace chromalife::ui
