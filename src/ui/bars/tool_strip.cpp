#include "ui/bars/tool_strip.hpp"

#include <fmt/core.h>

#include <array>
#include <tuple>

#include "core/error.hpp"
#include "core/rules/rule_description.hpp"
#include "core/text.hpp"
#include "ui/actions/keys.hpp"
#include "ui/bars/move_row.hpp"
#include "ui/bars/state_picker.hpp"
#include "ui/layout/layout.hpp"
#include "ui/panels/controls.hpp"
#include "ui/widgets/control_list.hpp"

namespace chromalife::ui {
namespace {

constexpr float kToolSide = 32;
constexpr int kSwatches = 16;
constexpr const char* kBrushPopup = "brush";

ImU32 swatchOf(const Host& host, int hue) {
    return themed(rgb(host.session().picture().palette.swatch(static_cast<float>(hue) / kHueTurn)));
}

/// A disc in the brush's colour, or in many if that is random.
void drawPaint(const Host& host, std::optional<Colour> colour) {
    constexpr int kSlices = 6;
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    const ImVec2 middle = lastItem().GetCenter();
    if (colour) {
        draw.AddCircleFilled(middle, px(8), swatchOf(host, colour->hue), 24);
        return;
    }
    for (int slice = 0; slice < kSlices; ++slice) {
        draw.PathLineTo(middle);
        draw.PathArcTo(middle, px(8), 2 * IM_PI * slice / kSlices, 2 * IM_PI * (slice + 1) / kSlices, 5);
        draw.PathFillConvex(swatchOf(host, slice * kHueTurn / kSlices));
    }
}

bool showsStates(const Host& host) {
    const Laws& laws = host.session().world().laws();
    return laws.colour.mode == Mode::States && laws.rule.states > 2;
}

void drawColourOptions(const Host& host, Brush& brush) {
    bool random = !brush.colour;
    if (toggle("Random colour", random, {"Each stroke and paste gets another colour"})) {
        brush.colour = random ? std::nullopt : std::optional(Colour{0, kMiddleTone, kFullChroma});
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    const float side = ImFloor(shareOfLine(kSwatches / 2));
    for (int index = 0; index < kSwatches; ++index) {
        const Colour colour{static_cast<std::uint16_t>(index * kHueTurn / kSwatches), kMiddleTone, kFullChroma};
        nextInGrid(index, kSwatches / 2);
        ImGui::PushID(index);
        if (blankButton("hue", {side, side}, brush.colour == colour ? Emphasis::Chosen : Emphasis::Quiet))
            brush.colour = colour;
        ImGui::PopID();
        drawPaint(host, colour);
        tooltip({fmt::format("Hue {:.0f}°", colour.hueDegrees())});
    }
    ImGui::PopStyleVar();
    if (const ColourSettings& colour = host.session().world().laws().colour; !colour.storesColour()) {
        ImGui::Spacing();
        note(fmt::format("{} colours every cell by itself.", infoOf(colour.mode).title));
    }
}

void drawBrushOptions(Host& host) {
    Brush brush = host.tools().brush;
    if (const Rule& rule = host.session().world().laws().rule; rule.states > 2) {
        int state = brush.stateUnder(rule);
        drawStatePicker(host, state, kSwatches / 2);
        if (state != brush.stateUnder(rule)) brush.state = state;
    }
    slider("Brush", brush.size, Brush::kSizes, brush.size == 1 ? "1 cell" : fmt::format("{} cells", brush.size),
           {"The width of what is drawn and erased", keysTurning("brush")});
    // In States the state is the colour.
    if (!showsStates(host)) drawColourOptions(host, brush);
    if (brush != host.tools().brush) host.send(brush);
}

void drawBrush(Host& host) {
    const Brush& brush = host.tools().brush;
    bool opens = blankButton("size", px(kToolSide, kToolSide), Emphasis::Quiet);
    {
        const WithFont font(Font::Medium);
        drawText(lastItem(), std::to_string(brush.size), colours::kText, 0.5F);
    }
    tooltip({"The brush's width, in cells", keysTurning("brush")});
    if (!showsStates(host)) {
        opens |= blankButton("colour", px(kToolSide, kToolSide), Emphasis::Quiet);
        drawPaint(host, brush.colour);
        tooltip({"The brush's colour"});
    }
    if (const Rule& rule = host.session().world().laws().rule; rule.states > 2) {
        opens |= blankButton("state", px(kToolSide, kToolSide), Emphasis::Quiet);
        nameControl("State");
        drawStateSwatch(host, brush.stateUnder(rule));
        tooltip({"The state that the brush draws: " + nameOfState(rule, brush.stateUnder(rule))});
    }
    if (opens) ImGui::OpenPopup(kBrushPopup);
}

/// The ghost's rule, if it names one and the world runs another.
std::optional<std::string> foreignRule(const Ghost& ghost, const Rule& present) {
    const std::string_view text = splitRuleText(ghost.rule()).rule;
    try {
        if (text.empty() || text == toString(present) || parseRule(text).withoutMarks() == present.withoutMarks())
            return std::nullopt;
    } catch (const InputError&) {
        return inQuotes(text);
    }
    return std::string(text);
}

std::string whereToGo(const Ghost& ghost) {
    if (!ghost.parked()) return compact() ? "Tap the world to put it down" : "Click or Shift+Enter puts it down";
    const Point corner = ghost.bounds().corner() + *ghost.parked();
    return fmt::format("At {}, {}{}", corner.x, corner.y, compact() ? "" : "; Enter puts it down");
}

/// Two lines of text, which leave `room` at the right for buttons.
void drawCaption(std::string_view title, std::string_view detail, ImU32 detailColour, float room) {
    const float top = ImGui::GetCursorPosY();
    ImGui::Dummy({shareOfLine(1) - room, px(kToolSide)});
    const ImRect box(lastItem().Min + px(6, 0), lastItem().Max);
    {
        const WithFont font(Font::Medium);
        drawText({box.Min, {box.Max.x, box.GetCenter().y}}, title, colours::kText);
    }
    {
        const WithFont font(Font::Small);
        drawText({{box.Min.x, box.GetCenter().y}, box.Max}, detail, detailColour);
    }
    ImGui::SameLine(0, 0);
    ImGui::SetCursorPosY(top);
}

/// Whether the card is too narrow for a caption and its buttons to share a line.
bool editsStacked() {
    return ImGui::GetWindowWidth() < px(kEditBarWidth);
}

/// The line goes on after it.
void editButton(Host& host, std::string_view name, const char* label, float width) {
    if (blankButton(label, {width, px(kToolSide)}, Emphasis::Plain)) host.send(action(name));
    drawText(lastItem(), label, colours::kText, 0.5F);
    tooltip(actionTip(name));
    ImGui::SameLine(0, px(4));
}

void drawLetGo(Host& host, std::string_view tip) {
    if (iconButton(Icon::Close, {tip, actionTip("cancel").key}, Emphasis::Quiet, px(kToolSide)))
        host.send(action("let-go"));
}

void drawSelectionControls(Host& host, const Rect& selection) {
    constexpr std::string_view kLetGo = "Select nothing";
    const bool stacked = editsStacked();
    const float buttons = compact() ? 5 : 4;  // A phone has no Ctrl+V.
    const float width = stacked ? ImFloor((shareOfLine(1) - (buttons - 1) * px(4)) / buttons) : px(50);
    drawCaption("Selection",
                fmt::format("{} × {} at {}, {}", withCommas(selection.width), withCommas(selection.height),
                            selection.left, selection.top),
                colours::kMuted, (stacked ? 0 : buttons * (width + px(4))) + px(kToolSide));
    if (stacked) drawLetGo(host, kLetGo);
    editButton(host, "copy", "Copy", width);
    editButton(host, "cut", "Cut", width);
    if (compact()) editButton(host, "paste", "Paste", width);
    editButton(host, "clear-selection", "Clear", width);
    editButton(host, "fill-selection", "Fill", width);
    if (stacked) {
        ImGui::NewLine();
        drawMoveButtons(host);
    } else {
        drawLetGo(host, kLetGo);
        drawMoveRow(host);
    }
}

struct ToolEntry {
    Tool tool;
    Icon icon;
    std::string_view action;
};
constexpr auto kToolEntries = std::to_array<ToolEntry>({{Tool::Draw, Icon::Pencil, "draw-tool"},
                                                        {Tool::Erase, Icon::Eraser, "erase-tool"},
                                                        {Tool::Select, Icon::Select, "select-tool"},
                                                        {Tool::Orbit, Icon::Orbit, "orbit-tool"},
                                                        {Tool::Text, Icon::Text, "text-tool"}});

void drawTool(Host& host, const ToolEntry& entry, float side) {
    const bool chosen = entry.tool == host.tools().tool;
    if (!iconButton(entry.icon, actionTip(entry.action), chosen ? Emphasis::Chosen : Emphasis::Quiet, side)) return;
    if (entry.tool != Tool::Text) {
        host.send(action(entry.action));
    } else if (!chosen) {
        // Not by the action, after which a letter is expected from its key.
        host.send(Pickup{.words = formats::TextOptions{}});
    }
}

void beginDesktopStrip(Host& host, const ImRect& area) {
    const float padding = ImFloor((px(kToolStripWidth) - px(kToolSide)) / 2);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {padding, padding});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(0, 2));
    beginCard("tools", {area.Min.x, area.GetCenter().y}, {area.GetWidth(), 0}, {0, 0.5F});
    for (const ToolEntry& entry : kToolEntries) drawTool(host, entry, px(kToolSide));
    ImGui::Dummy(px(kToolSide, 7));
    const ImVec2 line = lastItem().Min + px(4, 3);
    ImGui::GetWindowDrawList()->AddRectFilled(line, line + ImVec2(px(kToolSide - 8), 1), themed(colours::kPressed));
    drawBrush(host);
    ImGui::PopStyleVar(2);
}

void beginCompactStrip(Host& host, const ImRect& area) {
    constexpr int kPlaces = kToolEntries.size() + 4;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    beginCard("tools", area.Min, area.GetSize());
    ImGui::PopStyleVar();
    ImRect inner = area;
    inner.Expand(-px(3));
    const bool across = area.GetWidth() > area.GetHeight();
    const ImVec2 place = inner.GetSize() / (across ? ImVec2(kPlaces, 1) : ImVec2(1, kPlaces));
    const float side = ImFloor(std::min(place.x, place.y));
    ImVec2 corner = inner.Min + (place - ImVec2(side, side)) / 2;
    const auto nextPlace = [&] {
        ImGui::SetCursorScreenPos(ImFloor(corner));
        corner += across ? ImVec2(place.x, 0) : ImVec2(0, place.y);
    };

    for (const ToolEntry& entry : kToolEntries) {
        nextPlace();
        drawTool(host, entry, side);
    }
    nextPlace();
    if (blankButton("Brush", {side, side}, Emphasis::Quiet)) ImGui::OpenPopup(kBrushPopup);
    nameControl("Brush");
    if (showsStates(host)) {
        drawStateSwatch(host, host.tools().brush.stateUnder(host.session().world().laws().rule));
    } else {
        drawPaint(host, host.tools().brush.colour);
    }
    tooltip({"The brush's width and colour"});
    const app::Document& document = host.session().document();
    for (const auto& [name, icon, possible] :
         {std::tuple("undo", Icon::Undo, document.canUndo()), std::tuple("redo", Icon::Redo, document.canRedo()),
          std::tuple("fit", Icon::Fit, true)}) {
        nextPlace();
        const Enabled enabled(possible);
        actionButton(host, name, icon, Emphasis::Quiet, side);
    }
}

/// Under a strip that runs across, and else beside it.
void placeBrushPopup(const ImRect& strip) {
    const float width = kSwatches * px(kRowHeight) / 2 + 2 * px(kPadding);
    if (strip.GetWidth() > strip.GetHeight()) {
        ImGui::SetNextWindowPos(strip.GetBL() + px(0, kGap));
        ImGui::SetNextWindowSize({strip.GetWidth(), 0});
    } else {
        ImGui::SetNextWindowPos({strip.Max.x + px(kGap), strip.Max.y}, ImGuiCond_Always, {0, 1});
        ImGui::SetNextWindowSize({width, 0});
        if (compact()) ImGui::SetNextWindowSizeConstraints({0, 0}, {width, strip.GetHeight()});
    }
}

}  // namespace

void drawToolStrip(Host& host, const ImRect& area) {
    if (compact()) {
        beginCompactStrip(host, area);
    } else {
        beginDesktopStrip(host, area);
    }
    if (ImGui::IsPopupOpen(kBrushPopup)) placeBrushPopup(ImGui::GetCurrentWindow()->Rect());
    if (ImGui::BeginPopup(kBrushPopup, ImGuiWindowFlags_NoMove)) {
        drawBrushOptions(host);
        ImGui::EndPopup();
    }
    ImGui::End();
}

void drawGhostRow(Host& host) {
    constexpr std::string_view kLetGo = "Put it away";
    const std::optional<Ghost>& ghost = host.tools().ghost;
    if (!ghost) {
        drawCaption("Type some words", compact() ? "Then tap the world" : keyLabel("Ctrl+Enter") + " starts a new line",
                    colours::kMuted, px(kToolSide));
        return drawLetGo(host, kLetGo);
    }
    const bool stacked = editsStacked();
    const std::optional<std::string> rule = foreignRule(*ghost, host.session().world().laws().rule);
    drawCaption(ghost->source().title, rule ? "Made for " + *rule : whereToGo(*ghost),
                rule ? colours::kWarning : colours::kMuted, px(stacked ? 0 : 76 + 112 + 2 * 4) + px(kToolSide));
    if (stacked) drawLetGo(host, kLetGo);
    editButton(host, "put-down", "Put down", px(76));
    {
        const Enabled enabled(!ghost->parked());
        editButton(host, "open-pasted", stacked ? "Open" : "Open as a world", px(stacked ? 56 : 112));
    }
    if (stacked) {
        drawPhase(host, ghost->phases().phase(), px(kToolSide));
        drawMoveButtons(host);
    } else {
        drawLetGo(host, kLetGo);
        drawMoveRow(host);
    }
}

float drawEditBar(Host& host, const ImRect& area) {
    const Tools& tools = host.tools();
    // Words and pictures have a card of their own.
    if (tools.ghost ? tools.ghost->source().drawn() : !tools.selection) return 0;
    const float line = px(kToolSide) + ImGui::GetStyle().ItemSpacing.y;
    const bool stacked = area.GetWidth() < px(kEditBarWidth);
    const ImVec2 size(std::min(px(kEditBarWidth), area.GetWidth()),
                      line + (stacked ? line + px(kToolSide) : px(kRowHeight)) + 2 * px(8));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(8, 8));
    beginCard("edit", {area.GetCenter().x, area.Max.y}, size, {0.5F, 1});
    ImGui::PopStyleVar();
    if (tools.ghost) {
        drawGhostRow(host);
    } else {
        drawSelectionControls(host, *tools.selection);
    }
    ImGui::End();
    return size.y + px(kGap);
}

}  // namespace chromalife::ui
