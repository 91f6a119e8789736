#include "ui/dialogs/help_dialog.hpp"

#include <fmt/core.h>

#include "ui/dialogs/dialog.hpp"
#include "ui/shell/keys.hpp"
#include "ui/widgets/widgets.hpp"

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

bool HelpDialog::draw(Host& /*host*/) {
    const bool open = beginDialog("Keys and mouse", {760, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(28, 0));
    const float width = ImFloor(shareOfLine(3));
    ImGui::BeginGroup();
    drawGroup("Time", width,
              {{"A new world", "Enter"},
               {"Pause, resume", "Space"},
               {"Faster, slower", "Up, Down"},
               {"Step back, step on", "Left, Right"}});
    drawGroup("Colour", width,
              {{"Colour mode", fmt::format("1 to {}", modes().size())},
               {"Persistence, mutation", "P, M"},
               {"New colours", "C"}});
    drawGroup("View", width,
              {{"Zoom", "Wheel"},
               {"Pan", "Middle or Shift+drag"},
               {"Fit the pattern", "F"},
               {"Grid lines", "L"},
               {"Shrink, grow cells", "S, G"},
               {"Wrap the edges", "W"}});
    ImGui::EndGroup();
    ImGui::SameLine();
    ImGui::BeginGroup();
    drawGroup("Drawing", width,
              {{"Toggle, draw", "Left button"},
               {"Erase", "Right button"},
               {"Draw, erase, select", "B, E, V"},
               {"Smaller, larger brush", "[ and ]"}});
    drawGroup("Selection", width, {{"Select all", "Ctrl+A"}, {"Copy, cut", "Ctrl+C, X"}, {"Clear, fill", "Delete, N"}});
    drawGroup("Paste and undo", width,
              {{"Paste", "Ctrl+V"},
               {"Turn it", "R"},
               {"Flip it", "X, Y"},
               {"Open it as a world", "Enter"},
               {"Undo", "Ctrl+Z"},
               {"Redo", "Ctrl+Shift+Z"}});
    ImGui::EndGroup();
    ImGui::SameLine();
    ImGui::BeginGroup();
    drawGroup("Window", width,
              {{"Overlay", "Tab"}, {"Fullscreen", "F11"}, {"Keys to the overlay", "F6"}, {"Cancel, go back", "Esc"}});
    drawGroup("Files", width,
              {{"Open, or drop a file", "Ctrl+O"}, {"Save", "Ctrl+S"}, {"Export, screenshot", "Ctrl+E, F12"}});
    drawGroup("More", width,
              {{"Identify the pattern", "I"},
               {"Compare with the CPU", "K"},
               {"Status to the console", "D"},
               {"This help", "H, ?"},
               {"Quit", "Ctrl+Q"}});
    ImGui::EndGroup();
    ImGui::PopStyleVar();
    ImGui::End();
    return open;
}

}  // namespace chromalife::ui
