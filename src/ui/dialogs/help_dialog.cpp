#include "ui/dialogs/help_dialog.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "ui/actions/keys.hpp"
#include "ui/dialogs/dialog.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {
namespace {

struct HelpLine {
    std::string_view text;
    std::string keys;
};
struct HelpGroup {
    std::string_view heading;
    std::vector<HelpLine> lines;
};

/// What the mouse and the number keys do, which is no action, and so comes first under its heading.
std::vector<HelpLine> gesturesUnder(std::string_view heading) {
    if (heading == "Colour") return {{"Colour mode", fmt::format("1 to {}", modes().size())}};
    if (heading == "View") return {{"Zoom", "Wheel"}, {"Pan", "Middle or Shift+drag"}};
    if (heading == "Camera") return {{"Orbit", "Ctrl+drag"}};
    if (heading == "Drawing") return {{"Toggle, draw", "Left button"}, {"Erase", "Right button"}};
    if (heading == "Once selected or pasted") return {{"Nudge it; by ten", "Arrows; with Shift"}};
    return {};
}

std::vector<HelpGroup> helpGroups() {
    std::vector<HelpGroup> groups;
    if (compact()) groups.push_back({"Touch", {{"Use the tool", "One finger"}, {"Pan, zoom", "Two fingers"}}});
    for (const Action& row : actions()) {
        if (!row.heading.empty()) groups.push_back({row.heading, gesturesUnder(row.heading)});
        if (row.keys[0].empty() || row.line == Action::kUnlisted) continue;
        std::vector<HelpLine>& lines = groups.back().lines;
        if (!row.line.empty()) lines.push_back({row.line});
        addKey(lines.back().keys, row.keys[0]);
        // There is no room for a second key beside a name.
        if (row.keys[0].size() == 1 && row.keys[1].size() == 1) addKey(lines.back().keys, row.keys[1]);
    }
    return groups;
}

constexpr int kMostHelpColumns = 3;
constexpr float kNarrowestHelpColumn = 230;
constexpr float kHelpHeadingHeight = 28;
constexpr float kHelpLineHeight = 22;

/// As short as they can be, when each group goes into the first that has room for it.
std::vector<std::vector<HelpGroup>> helpColumns(std::size_t count) {
    const std::vector<HelpGroup> groups = helpGroups();
    std::size_t allLines = 0;
    for (const HelpGroup& group : groups) allLines += 1 + group.lines.size();
    for (std::size_t lines = allLines / count;; ++lines) {
        std::vector<std::vector<HelpGroup>> columns(count);
        std::vector<float> room(count, static_cast<float>(lines) * kHelpLineHeight);
        const auto place = [&](const HelpGroup& group) {
            const float height = kHelpHeadingHeight + static_cast<float>(group.lines.size()) * kHelpLineHeight;
            for (std::size_t column = 0; column < count; ++column) {
                if (room[column] < height) continue;
                room[column] -= height;
                columns[column].push_back(group);
                return true;
            }
            return false;
        };
        if (std::ranges::all_of(groups, place)) return columns;
    }
}

void drawGroup(const HelpGroup& group, float width) {
    ImGui::Dummy({width, px(kHelpHeadingHeight)});
    {
        const WithFont font(Font::Medium);
        drawText({lastItem().Min + px(0, 6), lastItem().Max}, group.heading, colours::kMuted);
    }
    for (const HelpLine& row : group.lines) {
        ImGui::Dummy({width, px(kHelpLineHeight)});
        const ImRect box = lastItem();
        drawText(box, row.text, colours::kText);
        const WithFont font(Font::Small);
        const std::string keys = keyLabel(row.keys);
        const ImRect cap(ImFloor(box.Max.x - textSize(keys).x - px(14)), box.Min.y + px(1), box.Max.x,
                         box.Max.y - px(1));
        ImGui::GetWindowDrawList()->AddRectFilled(cap.Min, cap.Max, colours::kControl, px(5));
        drawText(cap, keys, colours::kAccentBright, 0.5F);
    }
}

}  // namespace

bool HelpDialog::draw(Host& /*host*/) {
    const bool open = beginDialog(compact() ? "Touch, keys and mouse" : "Keys and mouse", {760, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(28, 0));
    const int fitting = std::clamp(static_cast<int>(shareOfLine(1) / px(kNarrowestHelpColumn)), 1, kMostHelpColumns);
    const int count = compact() ? fitting : kMostHelpColumns;
    const float width = ImFloor(shareOfLine(count));
    const auto columns = helpColumns(count);
    for (int column = 0; column < count; ++column) {
        if (column > 0) ImGui::SameLine();
        ImGui::BeginGroup();
        for (const HelpGroup& group : columns[column]) drawGroup(group, width);
        ImGui::EndGroup();
    }
    ImGui::PopStyleVar();
    ImGui::End();
    return open;
}

}  // namespace chromalife::ui
