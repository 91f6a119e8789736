#include "ui/widgets/dropdown.hpp"

#include <algorithm>

#include "ui/widgets/control_list.hpp"

namespace chromalife::ui {
namespace {

constexpr float kDropdownRowHeight = kRowHeight - 4;
constexpr float kDropdownPadding = 4;

}  // namespace

bool dropdownButton(const char* id, std::string_view shown, const Tip& tip, float width) {
    const bool pressed = blankButton(id, {width > 0 ? width : shareOfLine(1), px(kRowHeight)}, Emphasis::Plain);
    if (pressed) ImGui::OpenPopup(id);
    const ImRect box = lastItem();
    nameControl(id);
    tooltip(tip);
    drawText({box.Min + px(9, 0), box.Max - px(22, 0)}, shown, colours::kText);
    drawIcon(Icon::Chevron, {box.Max.x - px(13), box.GetCenter().y}, themed(colours::kMuted), 13);
    return pressed;
}

bool beginDropdown(const char* id, ImVec2 size) {
    if (!ImGui::IsPopupOpen(id)) return false;
    const ImRect box = lastItem();
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const float width = std::min(std::max(size.x, box.GetWidth()), display.x - 2 * marginPx());
    const float left = std::max(std::min(box.Min.x, display.x - px(kMargin + kPadding) - width), marginPx());
    const float roomBelow = display.y - px(kMargin) - box.Max.y - px(3);
    const float roomAbove = box.Min.y - px(3) - px(kMargin);
    const bool below = roomBelow >= roomAbove || roomBelow >= (size.y > 0 ? size.y : px(200));
    const float room = std::max(below ? roomBelow : roomAbove, px(kRowHeight));
    ImGui::SetNextWindowPos({left, below ? box.Max.y + px(3) : box.Min.y - px(3)}, ImGuiCond_Always,
                            {0, below ? 0.0F : 1.0F});
    ImGui::SetNextWindowSizeConstraints({width, std::min(size.y, room)},
                                        {width, size.y > 0 ? std::min(size.y, room) : room});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(kDropdownPadding, kDropdownPadding));
    const bool open = ImGui::BeginPopup(id, ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    return open;
}

bool dropdownRow(int index, std::string_view title, std::string_view detail, bool chosen) {
    ImGui::PushID(index);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    const float height = detail.empty() ? touchPx(kDropdownRowHeight) : px(kDropdownRowHeight + 18);
    const bool pressed = blankButton("##row", {shareOfLine(1), height}, chosen ? Emphasis::Chosen : Emphasis::Quiet);
    ImGui::PopStyleVar();
    ImGui::PopID();
    const ImRect box(lastItem().Min + px(8, 0), lastItem().Max - px(4, 0));
    drawText({box.Min, box.GetTR() + ImVec2(0, detail.empty() ? height : px(kDropdownRowHeight + 2))}, title,
             colours::kText);
    const WithFont font(Font::Small);
    if (!detail.empty()) drawText({box.Min + px(0, 20), box.Max - px(0, 3)}, detail, colours::kMuted);
    return pressed;
}

void dropdownNote(std::string_view text) {
    ImGui::SetCursorPos(ImGui::GetCursorPos() + px(8, 4));
    note(text);
    ImGui::Dummy({});
}

void endDropdown(bool picked) {
    // While a field in it has the keyboard, the window's own Esc does not get here.
    if (picked || compat::keyPressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

std::optional<std::size_t> dropdown(const char* id, std::string_view shown, std::span<const std::string> choices,
                                    const Tip& tip, float width) {
    dropdownButton(id, shown, tip, width);
    const float height = static_cast<float>(choices.size()) * touchPx(kDropdownRowHeight) + 2 * px(kDropdownPadding);
    if (!beginDropdown(id, {px(150), std::min(height, px(320))})) return std::nullopt;
    std::optional<std::size_t> picked;
    for (std::size_t index = 0; index < choices.size(); ++index) {
        const bool chosen = choices[index] == shown;
        if (dropdownRow(static_cast<int>(index), choices[index], "", chosen)) picked = index;
        if (ImGui::IsItemVisible()) listArea("list/" + choices[index], lastItem());
        if (chosen && ImGui::IsWindowAppearing()) ImGui::SetScrollHereY();
    }
    endDropdown(picked.has_value());
    return picked;
}

}  // namespace chromalife::ui
