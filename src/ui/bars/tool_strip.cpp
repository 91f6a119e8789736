#include "ui/bars/tool_strip.hpp"

#include <fmt/core.h>

#include <array>

#include "core/error.hpp"
#include "core/rules/rule_description.hpp"
#include "core/text.hpp"
#include "ui/actions/keys.hpp"
#include "ui/bars/move_row.hpp"
#include "ui/bars/state_picker.hpp"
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
    if (!ghost.parked()) return "Click or Shift+Enter puts it down";
    const Point corner = ghost.bounds().corner() + *ghost.parked();
    return fmt::format("At {}, {}; Enter puts it down", corner.x, corner.y);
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

/// Each on the line of the caption.
void editButton(Host& host, std::string_view name, const char* label, float width) {
    if (blankButton(label, px(width, kToolSide), Emphasis::Plain)) host.send(action(name));
    drawText(lastItem(), label, colours::kText, 0.5F);
    tooltip(actionTip(name));
    ImGui::SameLine(0, px(4));
}

void drawLetGo(Host& host, std::string_view tip) {
    if (iconButton(Icon::Close, {tip, actionTip("cancel").key}, Emphasis::Quiet, px(kToolSide)))
        host.send(action("let-go"));
}

void drawSelectionControls(Host& host, const Rect& selection) {
    constexpr float kWidth = 50;
    drawCaption("Selection",
                fmt::format("{} × {} at {}, {}", withCommas(selection.width), withCommas(selection.height),
                            selection.left, selection.top),
                colours::kMuted, 4 * (px(kWidth) + px(4)) + px(kToolSide));
    editButton(host, "copy", "Copy", kWidth);
    editButton(host, "cut", "Cut", kWidth);
    editButton(host, "clear-selection", "Clear", kWidth);
    editButton(host, "fill-selection", "Fill", kWidth);
    drawLetGo(host, "Select nothing");
    drawMoveRow(host);
}

}  // namespace

void drawToolStrip(Host& host, ImVec2 left) {
    struct Entry {
        Tool tool;
        Icon icon;
        std::string_view action;
    };
    constexpr auto kEntries = std::to_array<Entry>({{Tool::Draw, Icon::Pencil, "draw-tool"},
                                                    {Tool::Erase, Icon::Eraser, "erase-tool"},
                                                    {Tool::Select, Icon::Select, "select-tool"},
                                                    {Tool::Orbit, Icon::Orbit, "orbit-tool"}});

    const float padding = ImFloor((px(kToolStripWidth) - px(kToolSide)) / 2);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {padding, padding});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(0, 2));
    beginCard("tools", left, {px(kToolStripWidth), 0}, {0, 0.5F});
    for (const Entry& entry : kEntries) {
        const Emphasis emphasis = entry.tool == host.tools().tool ? Emphasis::Chosen : Emphasis::Quiet;
        actionButton(host, entry.action, entry.icon, emphasis, px(kToolSide));
    }
    // Not by the action, after which a letter is expected from its key.
    const bool writing = host.tools().tool == Tool::Text;
    if (iconButton(Icon::Text, actionTip("text-tool"), writing ? Emphasis::Chosen : Emphasis::Quiet, px(kToolSide)) &&
        !writing) {
        host.send(Pickup{.words = formats::TextOptions{}});
    }
    ImGui::Dummy(px(kToolSide, 7));
    const ImVec2 line = lastItem().Min + px(4, 3);
    ImGui::GetWindowDrawList()->AddRectFilled(line, line + ImVec2(px(kToolSide - 8), 1), themed(colours::kPressed));
    drawBrush(host);
    ImGui::PopStyleVar(2);

    const ImRect strip = ImGui::GetCurrentWindow()->Rect();
    if (ImGui::IsPopupOpen(kBrushPopup)) {
        ImGui::SetNextWindowPos({strip.Max.x + px(kGap), strip.Max.y}, ImGuiCond_Always, {0, 1});
        ImGui::SetNextWindowSize({kSwatches * px(kRowHeight) / 2 + 2 * px(kPadding), 0});
    }
    if (ImGui::BeginPopup(kBrushPopup, ImGuiWindowFlags_NoMove)) {
        drawBrushOptions(host);
        ImGui::EndPopup();
    }
    ImGui::End();
}

void drawGhostRow(Host& host) {
    const std::optional<Ghost>& ghost = host.tools().ghost;
    if (ghost) {
        const std::optional<std::string> rule = foreignRule(*ghost, host.session().world().laws().rule);
        drawCaption(ghost->source().title, rule ? "Made for " + *rule : whereToGo(*ghost),
                    rule ? colours::kWarning : colours::kMuted, px(76 + 112 + 2 * 4) + px(kToolSide));
        editButton(host, "put-down", "Put down", 76);
        const Enabled enabled(!ghost->parked());
        editButton(host, "open-pasted", "Open as a world", 112);
    } else {
        drawCaption("Type some words", keyLabel("Ctrl+Enter") + " starts a new line", colours::kMuted, px(kToolSide));
    }
    drawLetGo(host, "Put it away");
    if (ghost) drawMoveRow(host);
}

float drawEditBar(Host& host, const ImRect& area) {
    const Tools& tools = host.tools();
    // Words and pictures have a card of their own.
    if (tools.ghost ? tools.ghost->source().drawn() : !tools.selection) return 0;
    const ImVec2 size(std::min(px(kEditBarWidth), area.GetWidth()),
                      px(kToolSide) + ImGui::GetStyle().ItemSpacing.y + px(kRowHeight) + 2 * px(8));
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
