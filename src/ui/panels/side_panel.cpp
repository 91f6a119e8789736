#include "ui/panels/side_panel.hpp"

#include <array>

#include "ui/layout/layout.hpp"
#include "ui/panels/colour_panel.hpp"
#include "ui/panels/controls.hpp"
#include "ui/widgets/control_list.hpp"

namespace chromalife::ui {
namespace {

/// In the order of SidePanel::Tab.
constexpr auto kTabs =
    std::to_array<Choice>({{"Gallery", {"Whole compositions to start from, and the colour modes"}},
                           {"World", {"Rule, grid, view and soup"}},
                           {"Colour", {"How cells come by their colours"}},
                           {"Look", {"How the world is drawn, and from where"}},
                           {"Patterns", {"The library of classic patterns, and patterns as text"}},
                           {"Show", {"Cues, sound, remote control and where the picture goes"}},
                           {"Inspect", {"Graphs, speed, what the pattern is, and a check against the CPU"}}});

/// In a narrow panel the labels would run together, so those from this one on have a second row.
constexpr int kFirstTabBelow = 4;

bool panelIsNarrow() {
    // A phone has less height to spare than width, and puts up with closer labels.
    return ImGui::GetWindowWidth() < px(compact() ? 300 : kSidePanelWidth);
}

/// A glider, in the colours of the palette.
void drawMark(const render::Palette& palette, ImVec2 corner) {
    float hue = 0.5F;
    for (const ImVec2 cell : {ImVec2(1, 0), ImVec2(2, 1), ImVec2(2, 2), ImVec2(1, 2), ImVec2(0, 2)}) {
        const ImVec2 at = corner + cell * px(6);
        ImGui::GetWindowDrawList()->AddRectFilled(at, at + px(5, 5), themed(rgb(palette.swatch(hue))), px(1));
        hue += 0.12F;
    }
}

void drawHeader(Host& host) {
    std::vector<std::pair<Icon, std::string_view>> tools{{Icon::Folder, "open"},
                                                         {Icon::Save, "save"},
                                                         {Icon::Share, "share"},
                                                         {Icon::Camera, "export"},
                                                         {Icon::Fullscreen, "toggle-fullscreen"},
                                                         {Icon::Help, "help"}};
    if (!host.canFillScreen()) std::erase_if(tools, [](const auto& tool) { return tool.first == Icon::Fullscreen; });

    constexpr float kNameWidth = 96;
    const bool narrow = panelIsNarrow() || compact();
    const float besideName = ImFloor((shareOfLine(1) - px(kNameWidth)) / tools.size()) - px(1);
    const float side = compact() ? std::min(besideName, touchPx(kRowHeight)) : px(narrow ? 25 : kRowHeight);
    ImGui::Dummy({shareOfLine(1) - tools.size() * (side + px(1)), side});
    const ImRect name = lastItem();
    listArea("panel/Chromalife", name);
    drawMark(host.session().picture().palette, {name.Min.x, ImFloor(name.GetCenter().y) - px(9)});
    {
        const WithFont font(narrow ? Font::Medium : Font::Heading);
        drawText({name.Min + px(narrow ? 22 : 25, 0), name.Max}, "Chromalife", colours::kText);
    }
    for (const auto& [icon, asked] : tools) {
        ImGui::SameLine(0, px(1));
        actionButton(host, asked, icon, Emphasis::Quiet, side);
    }
}

/// In one row the labels line up with the rows below, so the buttons around them reach into the card's padding.
float overhangOfTabs() {
    return px(compact() ? 9 : 5);
}

void labelTab(const Choice& tab, bool chosen) {
    drawText(lastItem(), tab.label, chosen || ImGui::IsItemHovered() ? colours::kText : colours::kMuted, 0.5F);
    tooltip(tab.tip);
}

void focusLastItem() {
    ImGui::SetWindowFocus();
    ImGui::SetFocusID(ImGui::GetItemID(), ImGui::GetCurrentWindow());
    compat::showKeyboardFocus(true);
}

/// A line under the last tab, across the card, and a mark on it for the chosen one.
void underlineTabs(const std::optional<ImRect>& chosen) {
    const float line = lastItem().Max.y + px(compact() ? 0 : 4);
    const ImRect card = ImGui::GetCurrentWindow()->Rect();
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.PushClipRect(card.Min, card.Max);
    draw.AddRectFilled({card.Min.x, line}, {card.Max.x, line + 1}, themed(colours::kLine));
    if (chosen) {
        draw.AddRectFilled({chosen->Min.x + px(3), line + 1 - px(2)}, {chosen->Max.x - px(3), line + 1},
                           themed(colours::kAccent));
    }
    draw.PopClipRect();
    ImGui::SetCursorScreenPos({card.Min.x, line + 1});
}

}  // namespace

void SidePanel::drawTabs() {
    const WithFont font(Font::Small);
    const bool twoRows = panelIsNarrow();
    const float overhang = twoRows ? 0 : overhangOfTabs();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() - overhang);
    const ImVec2 inTwoRows(ImFloor(shareOfLine(1) / kFirstTabBelow), px(21));
    float spare = shareOfLine(1) + overhang;
    for (const Choice& tab : kTabs) spare -= textSize(tab.label).x;
    ImRect chosenBox;
    for (int index = 0; index < std::ssize(kTabs); ++index) {
        if (twoRows && index == kFirstTabBelow) {
            ImGui::SetCursorScreenPos({ImGui::GetCursorScreenPos().x, lastItem().Max.y});
        } else if (index > 0) {
            ImGui::SameLine(0, 0);
        }
        const Choice& tab = kTabs[index];
        const bool chosen = (tab_ == Tab::Text ? Tab::Patterns : tab_) == static_cast<Tab>(index);
        const ImVec2 inOneRow(ImFloor(textSize(tab.label).x + spare / kTabs.size()), touchPx(kRowHeight));
        if (blankButton(tab.label, twoRows ? inTwoRows : inOneRow,
                        twoRows && chosen ? Emphasis::Chosen : Emphasis::Quiet))
            tab_ = static_cast<Tab>(index);
        if (chosen) chosenBox = lastItem();
        if (chosen && std::exchange(focusing_, false)) focusLastItem();
        labelTab(tab, chosen);
    }
    underlineTabs(twoRows ? std::nullopt : std::optional(chosenBox));
}

void SidePanel::hideAllBut(std::optional<Tab> shown) {
    if (shown != Tab::Gallery) gallery_.hide();
    if (shown != Tab::Look) look_.hide();
    if (shown != Tab::Patterns) library_.hide();
    if (shown != Tab::Inspect) inspect_.hide();
}

void SidePanel::drawTab(Host& host, TaskRunner& tasks) {
    hideAllBut(tab_);
    switch (tab_) {
        case Tab::Gallery: gallery_.draw(host, tasks); break;
        case Tab::World: world_.draw(host); break;
        case Tab::Colour: drawColourPanel(host); break;
        case Tab::Look: look_.draw(host, tasks); break;
        case Tab::Patterns:
            if (const std::optional<const library::Entry*> entry = library_.draw(host, tasks)) {
                if (*entry != nullptr) text_.fill(host, (*entry)->text);
                tab_ = Tab::Text;
            }
            break;
        case Tab::Show: show_.draw(host); break;
        case Tab::Inspect: inspect_.draw(host, tasks); break;
        case Tab::Text:
            if (text_.draw(host)) tab_ = Tab::Patterns;
            break;
    }
}

void SidePanel::draw(Host& host, TaskRunner& tasks, const ImRect& area) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(kPadding, compact() ? 6 : 10));
    beginCard("panel", area.Min, area.GetSize());
    ImGui::PopStyleVar();
    drawHeader(host);
    if (compact()) ImGui::SetCursorPosY(ImGui::GetCursorPosY() - px(kGap));
    drawTabs();

    // Each tab keeps its own scrolling. The region spans the card, so that a scroll bar takes nothing from the rows.
    ImGui::PushClipRect(area.Min, area.Max, false);
    ImGui::SetNextWindowContentSize({area.GetWidth() - px(kPadding), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(0, 10));
    compat::beginRegion(tab_ == Tab::Text ? "Text" : kTabs[static_cast<int>(tab_)].label,
                        area.Max - px(2, 4) - ImGui::GetCursorScreenPos());
    ImGui::PopStyleVar();
    ImGui::Indent(px(kPadding));
    drawTab(host, tasks);
    ImGui::EndChild();
    ImGui::PopClipRect();
    ImGui::End();
}

}  // namespace chromalife::ui
