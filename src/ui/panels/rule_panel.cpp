#include "ui/panels/rule_panel.hpp"

#include <fmt/core.h>

#include <array>
#include <bit>

#include "core/failure.hpp"
#include "core/rules/named_rules.hpp"
#include "core/rules/rule_description.hpp"
#include "core/text.hpp"
#include "formats/rules/rule_finder.hpp"
#include "world/making/rolling.hpp"

namespace chromalife::ui {
namespace {

namespace command = app::command;

/// What the text means. Throws InputError.
std::string meaningOf(std::string_view text, const World& world, bool typing) {
    if (!rulePathIn(text).empty()) return "Enter reads this file.";
    const RuleText parts = splitRuleText(text);
    const Rule rule = formats::findRule(parts.rule, {world.laws().rule});
    checkRuleOnGrid(rule, parts.grid ? parseGridSuffix(*parts.grid) : world.grid());
    const NamedRule* named = findNamedRule(rule);
    if (named == nullptr) return describe(rule);
    return typing ? fmt::format("{}. {}", named->title, describe(rule)) : std::string(named->description);
}

/// A box for each number of neighbours, of which those in `possible` can be pressed.
void drawCountBoxes(const char* label, std::string_view fate, std::uint16_t& mask, Range possible) {
    constexpr int kBoxes = 9;
    ImGui::PushID(label);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(2, kGap));
    ImGui::Dummy(px(56, kRowHeight));
    drawText(lastItem(), label, colours::kText);
    for (int neighbours = 0; neighbours < kBoxes; ++neighbours) {
        ImGui::SameLine();
        const Enabled enabled(possible.contains(neighbours));
        std::string tip = fmt::format("{} with {} live neighbour{}", fate, neighbours, neighbours == 1 ? "" : "s");
        if (neighbours < possible.least) tip = "Birth with no neighbours cannot go with more than two states";
        if (neighbours > possible.most) tip = fmt::format("A cell has only {} neighbours here", possible.most);
        if (button(std::to_string(neighbours).c_str(), {tip}, ImFloor(shareOfLine(kBoxes - neighbours)),
                   (mask >> neighbours & 1) != 0 ? Emphasis::Primary : Emphasis::Plain)) {
            mask ^= 1U << neighbours;
        }
    }
    ImGui::PopStyleVar();
    ImGui::PopID();
}

/// Only for a rule that counts the cells next door.
void drawCounts(Host& host, const Rule& rule) {
    const auto* block = std::get_if<BlockRule>(&rule.family);
    std::optional<Counts> counts = block != nullptr ? block->counts() : std::nullopt;
    if (!counts) return;
    const int neighbours = std::popcount(block->mask()) - 1;
    drawCountBoxes("Birth", "A dead cell is born", counts->birth, {rule.states > 2 ? 1 : 0, neighbours});
    drawCountBoxes("Survival", "A live cell survives", counts->survival, {0, neighbours});

    // In the order of Neighbourhood.
    constexpr auto kChoices = std::to_array<Choice>({{"8 around", {"Moore: the cells at the sides and the corners"}},
                                                     {"6 hexagons", {"Cells are hexagons, each with six neighbours"}},
                                                     {"4 sides", {"Von Neumann: only the cells at the sides"}}});
    const auto present = static_cast<int>(block->neighbourhood);
    const auto neighbourhood = static_cast<Neighbourhood>(segments(kChoices, present).value_or(present));
    const Rule edited{BlockRule::counting(*counts, neighbourhood), rule.states};
    if (edited != rule) host.send(command::SetRule{toString(edited)});
}

}  // namespace

void RulePanel::explain(const World& world) {
    // Finding a rule may mean reading files, which is too much for every frame.
    const Explanation::Subject subject{rule_.text(), rule_.editing(), world.laws().rule, world.grid()};
    if (!explanation_ || explanation_->subject != subject) {
        Explanation& made = explanation_.emplace(Explanation{subject});
        made.fault = failureOf([&] { made.meaning = meaningOf(rule_.text(), world, rule_.editing()); });
    }
    const float bottom = ImGui::GetCursorPosY() + px(39) + px(kGap);
    note(explanation_->fault.value_or(explanation_->meaning), explanation_->fault ? colours::kError : colours::kMuted);
    ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY(), bottom));
}

void RulePanel::drawStates(Host& host, Rule rule) {
    const Enabled enabled(rule.table() == nullptr);
    const Tip tip{"With more than two, a cell fades through the others before it is dead"};
    const auto text = states_.draw("states", std::to_string(rule.states), tip, shareOfLine(2));
    drawUnit("states");
    if (!text) return;
    rule.states = parseInteger<int>(trimmed(*text)).value_or(0);
    if (Range{2, Rule::kMostStates}.contains(rule.states)) {
        host.send(command::SetRule{toString(rule)});
    } else {
        host.tell(app::Notice::Kind::Error, fmt::format("the states must be a whole number from 2 to {}, not {}",
                                                        Rule::kMostStates, inQuotes(*text)));
    }
}

void RulePanel::draw(Host& host) {
    section("Rule");
    const World& world = host.session().world();
    const Rule& rule = world.laws().rule;
    const Tip tip{
        "Any spelling, such as B36/S23, 345/2/4, B2-a/S12 or R2,C2,S6-9,B7-8, a name or a .rule file; Enter applies "
        "it"};
    picker_.draw(host);
    if (auto text = rule_.draw("rule", toString(rule), tip)) {
        host.send(command::SetRule{*text});
        file_ = rulePathIn(*text).empty() ? "" : *text;
    }
    // Above the rows that come and go with the rule, so that the button stays under the pointer.
    drawStates(host, rule);
    ImGui::SameLine();
    if (button("Surprise me", {"A new world in another of the named rules"})) {
        host.send(command::NewWorld{.rule = surpriseAfter(rule, freshSeed()).rule()});
    }
    if (!file_.empty() && button("Read the file again", {file_})) host.send(command::SetRule{file_});
    explain(world);
    drawCounts(host, rule);
}

}  // namespace chromalife::ui
