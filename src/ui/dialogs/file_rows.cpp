#include "ui/dialogs/file_rows.hpp"

#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {

void beginFileRows(const char* id, ImVec2 size) {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, colours::kWell);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(kGap, kGap));
    compat::beginRegion(id, size);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
}

void endFileRows() {
    ImGui::PopStyleVar();
    ImGui::EndChild();
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
}

bool drawFileRow(int index, Icon icon, std::string_view name, bool chosen, bool faint) {
    ImGui::PushID(index);
    const bool pressed =
        blankButton("entry", {shareOfLine(1), px(kRowHeight)}, chosen ? Emphasis::Chosen : Emphasis::Quiet);
    ImGui::PopID();
    const ImRect box = lastItem();
    drawIcon(icon, {box.Min.x + px(16), box.GetCenter().y}, icon == Icon::Folder ? colours::kAccent : colours::kMuted);
    drawText({box.Min + px(kFileRowIndent, 0), box.Max - px(6, 0)}, name, faint ? colours::kDisabled : colours::kText);
    return pressed;
}

void revealFileRow(int index) {
    const float top = static_cast<float>(index) * px(kRowHeight);
    const float lowest = top + px(kRowHeight) + 2 * px(kGap) - ImGui::GetWindowHeight();
    ImGui::SetScrollY(std::max(std::min(ImGui::GetScrollY(), top), lowest));
}

std::string endOfPath(const std::string& path, float width) {
    std::string shown = path;
    for (std::size_t cut = 0; textSize(shown).x > width;) {
        cut = path.find_first_of("/\\", cut + 1);
        if (cut == std::string::npos) break;
        shown = "…" + path.substr(cut);
    }
    return shown;
}

}  // namespace chromalife::ui
