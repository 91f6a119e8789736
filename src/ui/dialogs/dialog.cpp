#include "ui/dialogs/dialog.hpp"

#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {

bool beginDialog(const char* title, ImVec2 size) {
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    beginBareWindow("backdrop", {0, 0}, display);
    ImGui::PushClipRect({0, 0}, display, false);
    ImGui::GetWindowDrawList()->AddRectFilled({0, 0}, display, rgb(0x000000, 150));
    ImGui::PopClipRect();
    bool open = !(ImGui::IsWindowHovered() && ImGui::IsMouseClicked(ImGuiMouseButton_Left));
    const bool backdropOnTop = ImGui::IsWindowFocused();
    ImGui::End();

    const ImVec2 margins = compact() ? ImVec2(marginPx(), marginPx()) * 2 : px(2 * kMargin, 2 * kMargin);
    if (backdropOnTop) ImGui::SetNextWindowFocus();
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, compact() ? px(kPadding, 10) : px(20, 16));
    beginCard(title, display / 2, ImMin(px(size.x, size.y), display - margins), {0.5F, 0.5F});
    ImGui::PopStyleVar();
    ImGui::Dummy({shareOfLine(1) - touchPx(kRowHeight) - px(kGap), touchPx(kRowHeight)});
    {
        const WithFont font(Font::Heading);
        drawText(lastItem(), title, colours::kText);
    }
    ImGui::SameLine();
    if (iconButton(Icon::Close, {"Close", "Esc"}, Emphasis::Quiet, touchPx(kRowHeight))) open = false;
    return open;
}

bool dialogIsNarrow() {
    return compact() && ImGui::GetWindowWidth() < px(440);
}

}  // namespace chromalife::ui
