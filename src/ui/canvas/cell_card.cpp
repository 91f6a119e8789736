#include "ui/canvas/cell_card.hpp"

#include <fmt/core.h>

#include <cmath>

#include "core/rules/rule_description.hpp"
#include "core/text.hpp"
#include "ui/canvas/marks.hpp"
#include "ui/canvas/placement.hpp"
#include "ui/canvas/shown_colour.hpp"
#include "ui/widgets/control_list.hpp"
#include "ui/widgets/figures.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {
namespace {

/// Unless the coordinates or the names of states need more.
constexpr float kCellCardWidth = 184;

Rect wholePixels(const ImRect& box) {
    return Rect::fromEdges(static_cast<int>(box.Min.x), static_cast<int>(box.Min.y), static_cast<int>(box.Max.x),
                           static_cast<int>(box.Max.y));
}

/// What the card must not hide: the cell, what is near it, and the pointer's own picture.
ImRect keptInView(const render::Camera& camera) {
    const ImVec2 pointer = ImGui::GetMousePos();
    const Point cell = camera.cellAt({pointer.x + 0.5, pointer.y + 0.5});  // It may be in a copy of the world.
    ImRect box(pointer, pointer + px(6, 10));
    forEachCellOf({cell.x, cell.y, 2, 2}, [&](Point corner) {
        const glm::dvec2 pixel = camera.pixelOf({corner.x, corner.y});
        box.Add(ImVec2(static_cast<float>(pixel.x), static_cast<float>(pixel.y)));
    });
    box.ClipWithFull({{0, 0}, ImGui::GetIO().DisplaySize});
    box.Expand(px(12));
    return box;
}

std::string fateInWords(const CellFate& fate, const Rule& rule) {
    switch (fate.fate) {
        case Fate::Stays: return "stays";
        case Fate::Changes: return "becomes " + lowerCase(nameOfState(rule, fate.nextState));
        case Fate::StaysDead: return "stays dead";
        case Fate::IsBorn: return "is born";
        case Fate::Lives: return "lives";
        case Fate::Dies: return "dies";
        case Fate::Fades: break;
    }
    return "fades";
}

ImU32 inkFor(Fate fate) {
    if (fate == Fate::StaysDead || fate == Fate::Stays) return colours::kMuted;
    return fate == Fate::Dies || fate == Fate::Fades ? colours::kWarning : colours::kAccentBright;
}

std::string cellInWords(const std::optional<Cell>& cell, const Rule& rule) {
    const int state = cell ? cell->state : 0;
    std::string name = nameOfState(rule, state);
    if (const RuleTable* table = rule.table())
        return table->legend.at(state).name.empty() ? name : fmt::format("{} · state {}", name, state);
    if (!cell) return name;
    return fmt::format("{} · hue {:.0f}° · tone {}", name, std::floor(cell->colour.hueDegrees()),
                       percent(cell->colour.lightness()));
}

void write(ImVec2 corner, const std::string& text, ImU32 colour) {
    ImGui::GetBackgroundDrawList()->AddText(ImGui::GetFont(), ImGui::GetFontSize(), ImFloor(corner), themed(colour),
                                            text.c_str());
}

}  // namespace

void CellCard::draw(const Host& host, TaskRunner& tasks, const ImRect& area) {
    const std::optional<Point> hovered = hoveredCell(host);
    // It would be in the way of a stroke, a drag or a pattern that is being placed.
    const bool working = ImGui::IsAnyMouseDown() || host.tools().ghost || host.tools().tool == Tool::Orbit ||
                         host.tools().tool == Tool::Text;
    if (working || !hovered || !host.session().world().grid().rect().contains(*hovered)) {
        hide();
        return;
    }
    if (!task_) task_ = tasks.start<FateTask>();
    task_->follow(*hovered);
    if (!task_->latest() || task_->failure()) return;
    const Point at = task_->latest()->first;
    const CellFate& fate = task_->latest()->second;
    const std::optional<Cell>& cell = fate.cell;
    const Rule& rule = host.session().world().laws().rule;
    // The answer may be a frame older than the rule.
    if (std::max<int>(cell ? cell->state : 0, fate.nextState) >= rule.states) return;
    const std::string state = cellInWords(cell, rule);
    const std::string count = fmt::format("{} neighbour{} · ", fate.neighbours, fate.neighbours == 1 ? "" : "s");
    const std::string future = fateInWords(fate, rule);
    const float wordsWidth = [&] {
        const WithFont font(Font::Small);
        return std::max(textSize(state).x, textSize(count + future).x) + 2 * px(kPadding);
    }();

    const std::string place = fmt::format("{}, {}", at.x, at.y);
    const ImVec2 size(std::max({px(kCellCardWidth), textSize(place).x + px(54), wordsWidth}), px(74));
    const Point placed = placeBeside(wholePixels(keptInView(host.session().picture().camera)),
                                     wholePixels({{0, 0}, size}).size(), wholePixels(area));
    const ImVec2 corner(static_cast<float>(placed.x), static_cast<float>(placed.y));
    listArea("cell/", {corner, corner + size});
    ImDrawList& draw = *ImGui::GetBackgroundDrawList();
    draw.AddRectFilled(corner, corner + size, themed(colours::kSurface), px(kCardRounding));
    draw.AddRect(corner, corner + size, themed(colours::kLine), px(kCardRounding));
    const ImU32 paint = cell ? shownColour(tableOf(host.session().picture().palette), cell->colour) : colours::kControl;
    const ImRect swatch(corner + px(kPadding, 12), corner + px(kPadding + 14, 26));
    draw.AddRectFilled(swatch.Min, swatch.Max, themed(paint), px(3));
    listArea("cell/swatch", swatch);
    {
        const WithFont font(Font::Medium);
        write(corner + px(kPadding + 22, 11), place, colours::kText);
    }
    const WithFont font(Font::Small);
    write(corner + px(kPadding, 33), state, colours::kMuted);
    write(corner + px(kPadding, 50), count, colours::kMuted);
    write(corner + px(kPadding, 50) + ImVec2(textSize(count).x, 0), future, inkFor(fate.fate));
}

}  // namespace chromalife::ui
