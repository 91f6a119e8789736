#include "ui/canvas/hint_bar.hpp"

#include "ui/widgets/control_list.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {

float drawHintBar(const KeyHints& hints, const ImRect& area) {
    const WithFont font(Font::Small);
    const float gap = px(7);
    const auto capWidth = [&](const KeyHints::Hint& hint) { return textSize(hint.keys).x + 2 * gap; };
    const auto widthOf = [&](const KeyHints::Hint& hint) { return capWidth(hint) + textSize(hint.words).x + 3 * gap; };
    ImVec2 size(gap, px(34));
    std::size_t count = 0;
    for (; count < hints.left().size() && size.x + widthOf(hints.left()[count]) <= area.GetWidth(); ++count)
        size.x += widthOf(hints.left()[count]);
    if (count == 0) return 0;

    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, hints.opacity());
    ImDrawList& draw = *ImGui::GetBackgroundDrawList();
    const auto write = [&](float x, float middle, std::string_view text, ImU32 colour) {
        draw.AddText(ImGui::GetFont(), ImGui::GetFontSize(), ImFloor(ImVec2(x, middle - ImGui::GetFontSize() / 2)),
                     themed(colour), text.data(), text.data() + text.size());
    };
    const ImVec2 corner = ImFloor(ImVec2(area.GetCenter().x - size.x / 2, area.Max.y - size.y));
    draw.AddRectFilled(corner, corner + size, themed(colours::kSurface), px(10));
    draw.AddRect(corner, corner + size, themed(colours::kLine), px(10));
    float left = corner.x + gap;
    for (const KeyHints::Hint& hint : hints.left().first(count)) {
        const ImRect cap(left, corner.y + gap, left + capWidth(hint), corner.y + size.y - gap);
        draw.AddRectFilled(cap.Min, cap.Max, themed(colours::kAccentDeep), px(4));
        write(cap.Min.x + gap, cap.GetCenter().y, hint.keys, colours::kAccentBright);
        write(cap.Max.x + gap, cap.GetCenter().y, hint.words, colours::kText);
        listArea("hint/" + std::string(hint.words), {left, corner.y, left + widthOf(hint), corner.y + size.y});
        left += widthOf(hint);
    }
    ImGui::PopStyleVar();
    return size.y + px(kGap);
}

}  // namespace chromalife::ui
