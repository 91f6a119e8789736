#include "ui/panels/rule_picker.hpp"

#include "core/rules/rule_description.hpp"
#include "core/text.hpp"
#include "library/rule_search.hpp"
#include "ui/widgets/control_list.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {
namespace {

/// What is left of one rule's soup seldom lives in another, so a soup is sown afresh. The user's own cells stay.
void switchToRule(Host& host, const NamedRule& named) {
    if (host.session().world().usersOwn()) {
        host.send(app::command::SetRule{std::string(named.spelling), named.rule()});
    } else {
        host.send(app::command::NewWorld{.rule = named.rule()});
    }
}

bool drawRuleRow(const NamedRule& named, bool chosen) {
    const ImVec2 padding = px(9, 4);
    const float room = shareOfLine(1) - 2 * padding.x;
    const float titleWidth = textSize(named.title).x;
    const float titleHeight = px(18);
    const WithFont small(Font::Small);
    const ImVec2 size(shareOfLine(1), titleHeight + textSize(named.description, room).y + 2 * padding.y + px(2));
    const bool pressed =
        blankButton(std::string(named.name).c_str(), size, chosen ? Emphasis::Chosen : Emphasis::Quiet);
    nameControl(named.title);
    if (chosen && ImGui::IsWindowAppearing()) ImGui::SetScrollHereY();

    const ImVec2 corner = lastItem().Min + padding;
    const ImRect line(corner, corner + ImVec2(room, titleHeight));
    drawText({line.Min + ImVec2(titleWidth + px(12), 0), line.Max}, named.spelling, colours::kMuted, 1);
    ImGui::GetWindowDrawList()->AddText(ImGui::GetFont(), ImGui::GetFontSize(), line.GetBL(), themed(colours::kMuted),
                                        named.description.data(), named.description.data() + named.description.size(),
                                        room);
    const WithFont body(Font::Body);
    drawText(line, named.title, colours::kText);
    return pressed;
}

void drawRuleHeading(RuleKind kind) {
    ImGui::Dummy({shareOfLine(1), px(kRowHeight + 4)});
    const WithFont font(Font::Medium);
    drawText({lastItem().Min + px(9, 4), lastItem().Max}, titleOf(kind), colours::kAccentBright);
}

/// Under its button or, in a compact form, over the whole panel.
void placeRuleList(const ImRect& button) {
    if (compact()) {
        const ImRect panel = ImGui::GetCurrentWindow()->RootWindow->Rect();
        ImGui::SetNextWindowPos(panel.Min);
        ImGui::SetNextWindowSize(panel.GetSize());
        return;
    }
    const float room = ImGui::GetIO().DisplaySize.y - button.Max.y - px(2 * kMargin);
    ImGui::SetNextWindowPos(button.Max + px(0, 4), ImGuiCond_Always, {1, 0});
    ImGui::SetNextWindowSize({std::min(px(380), button.Max.x), std::min(px(560), room)});
}

}  // namespace

const NamedRule* RulePicker::drawList(const NamedRule* present) {
    // A phone's keyboard would cover the list.
    if (ImGui::IsWindowAppearing() && !compact()) ImGui::SetKeyboardFocusHere();
    const SearchEvents search = searchField("Search by name, spelling or what it does", query_, 0);
    if (search.changed) matches_ = library::searchRules(query_);
    const bool searching = !trimmed(query_).empty();
    const NamedRule* picked = search.entered && searching && !matches_.empty() ? matches_.front() : nullptr;

    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    compat::beginRegion("list", {0, 0});
    if (search.changed) ImGui::SetScrollY(0);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    std::optional<RuleKind> group;
    for (const NamedRule* named : matches_) {
        if (const RuleKind kind = kindOf(named->rule()); !searching && std::exchange(group, kind) != kind)
            drawRuleHeading(kind);
        if (drawRuleRow(*named, named == present)) picked = named;
    }
    if (matches_.empty()) note("No named rule matches that.");
    ImGui::PopStyleVar(2);
    ImGui::EndChild();
    return picked;
}

void RulePicker::draw(Host& host) {
    const NamedRule* present = findNamedRule(host.session().world().laws().rule);
    if (blankButton("presets", {shareOfLine(1), px(kRowHeight)}, Emphasis::Plain)) {
        query_.clear();
        matches_ = library::searchRules(query_);
        ImGui::OpenPopup("rules");
    }
    nameControl("named rules");
    const ImRect box = lastItem();
    const std::string_view unnamed = host.session().world().laws().rule.table() != nullptr ? "A rule table" : "Custom";
    drawText({box.Min + px(9, 0), box.Max - px(26, 0)}, present != nullptr ? present->title : unnamed, colours::kText);
    drawIcon(Icon::Chevron, {box.Max.x - px(15), box.GetCenter().y}, colours::kMuted);
    tooltip({"Search the rules that have names. A soup is sown afresh for one; cells that you drew or opened stay"});
    if (!ImGui::IsPopupOpen("rules")) return;

    placeRuleList(box);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(kGap, kGap));
    const bool open = ImGui::BeginPopup("rules", ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (!open) return;
    const NamedRule* picked = drawList(present);
    if (picked != nullptr) switchToRule(host, *picked);
    // The search field has the keyboard, so the window's own Esc does not get here.
    if (picked != nullptr || compat::keyPressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

}  // namespace chromalife::ui
