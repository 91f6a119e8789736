#include "ui/panels/help_dialog.hpp"

#include <fmt/core.h>

#include "ui/keys.hpp"
#include "ui/panels/dialog.hpp"
#include "ui/widgets.hpp"

namespace chromalife::ui {
namespace {

void drawGroup(std::string_view title, float width, std::initializer_list<Tip> rows) {
    ImGui::Dummy({width, px(30)});
    {
        const WithFont font(Font::Medium);
        drawText({lastItem().Min + px(0, 6), lastItem().Max}, title, colours::kMuted);
    }
    for (const Tip& row : rows) {
        ImGui::Dummy({width, px(24)});
        const ImRect box = lastItem();
        drawText(box, row.text, colours::kText);
        const WithFont font(Font::Small);
        const std::string keys = keyLabel(row.key);
        const ImRect cap(ImFloor(box.Max.x - textSize(keys).x - px(14)), box.Min.y + px(2), box.Max.x,
                         box.Max.y - px(2));
        ImGui::GetWindowDrawList()->AddRectFilled(cap.Min, cap.Max, colours::kControl, px(5));
        drawText(cap, keys, colours::kAccentBright, 0.5F);
    }
}

}  // namespace

bool HelpDialog::draw() {
    const bool open = beginDialog("Keys and mouse", {760, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(28, 0));
    const float width = ImFloor(shareOfLine(3));
    ImGui::BeginGroup();
    drawGroup(
        "Time", width,
        {{"A new world", "Enter"}, {"Pause, resume", "Space"}, {"Faster, slower", "Up, Down"}, {"Step once", "Right"}});
    drawGroup("Colour", width,
              {{"Colour mode", fmt::format("1 to {}", modes().size())},
               {"Persistence", "P"},
               {"Mutation", "M"},
               {"New colours", "C"}});
    drawGroup("Drawing", width, {{"Toggle, draw", "Left button"}, {"Erase", "Right button"}});
    ImGui::EndGroup();
    ImGui::SameLine();
    ImGui::BeginGroup();
    drawGroup("View", width,
              {{"Zoom", "Wheel"}, {"Pan", "Middle or Shift+drag"}, {"Fit the pattern", "F"}, {"Grid lines", "L"}});
    drawGroup("World", width,
              {{"Shrink, grow cells", "S, G"}, {"Wrap the edges", "W"}, {"Undo", "Ctrl+Z"}, {"Redo", "Ctrl+Shift+Z"}});
    drawGroup("Clipboard", width, {{"Copy as RLE", "Ctrl+C"}, {"Open what it holds", "Ctrl+V"}});
    ImGui::EndGroup();
    ImGui::SameLine();
    ImGui::BeginGroup();
    drawGroup("Window", width,
              {{"Overlay", "Tab"}, {"Fullscreen", "F11"}, {"Keys to the overlay", "F6"}, {"Cancel, go back", "Esc"}});
    drawGroup("Files", width,
              {{"Open, or drop a file", "Ctrl+O"}, {"Save", "Ctrl+S"}, {"Screenshot", "F12"}, {"Quit", "Ctrl+Q"}});
    drawGroup("More", width, {{"Status to the console", "D"}, {"This help", "H, ?"}});
    ImGui::EndGroup();
    ImGui::PopStyleVar();
    ImGui::End();
    return open;
}

}  // namespace chromalife::ui
