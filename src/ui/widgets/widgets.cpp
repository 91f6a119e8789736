#include "ui/widgets/widgets.hpp"

#include <array>
#include <utility>

#include "gl/handle.hpp"
#include "ui/actions/keys.hpp"
#include "ui/widgets/control_list.hpp"

namespace chromalife::ui {
namespace {

using namespace colours;

constexpr float kTooltipDelaySeconds = 0.45F;
constexpr float kLabelWidth = 84;
/// The colour picker's height, and that of the bar below it.
constexpr float kPickerRoom = 310;

bool labelsAbove = false;

ImVec2 rowSize(float width) {
    return {width > 0 ? width : ImGui::GetContentRegionAvail().x, px(kRowHeight)};
}

ImRect inset(ImRect box, float by) {
    box.Expand({-by, 0});
    return box;
}

ImU32 inkFor(Emphasis emphasis) {
    switch (emphasis) {
        case Emphasis::Primary: return kOnAccent;
        case Emphasis::Quiet: return ImGui::IsItemHovered() ? kText : kMuted;
        default: return kText;
    }
}

/// Fills the command's clip rectangle. Software GL clears far more cheaply than it blends textured triangles, and
/// cards are most of the overlay's pixels.
void clearToSurface(const ImDrawList* /*list*/, const ImDrawCmd* command) {
    const ImRect area(command->ClipRect);
    glScissor(static_cast<GLint>(area.Min.x), static_cast<GLint>(ImGui::GetIO().DisplaySize.y - area.Max.y),
              static_cast<GLsizei>(area.GetWidth()), static_cast<GLsizei>(area.GetHeight()));
    const ImVec4 colour = ImGui::ColorConvertU32ToFloat4(kSurface);
    glClearBufferfv(GL_COLOR, 0, std::array{colour.x, colour.y, colour.z, colour.w}.data());
}

void beginFixedWindow(const char* id, ImVec2 position, ImVec2 size, ImVec2 pivot, bool scrolls) {
    ImGui::SetNextWindowPos(ImFloor(position), ImGuiCond_Always, pivot);
    ImGui::SetNextWindowSize(size);
    ImGui::Begin(id, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoSavedSettings |
                     ImGuiWindowFlags_NoBackground | (scrolls ? 0 : ImGuiWindowFlags_NoScrollWithMouse));
}

/// Of a window that has the share `pivot` of its height above `y`, and keeps within the screen's margins.
float tallestAt(float y, float pivot) {
    const float above = pivot > 0 ? (y - marginPx()) / pivot : FLT_MAX;
    const float below = pivot < 1 ? (ImGui::GetIO().DisplaySize.y - marginPx() - y) / (1 - pivot) : FLT_MAX;
    return std::max(std::min(above, below), px(kRowHeight));
}

/// Shows how far a card is scrolled. ImGui's own bar would lie under the card's surface.
void drawScrollMark(const ImRect& card) {
    const float hidden = ImGui::GetScrollMaxY();
    if (hidden <= 0) return;
    const float perPixel = (card.GetHeight() - 2 * px(kCardRounding)) / (card.GetHeight() + hidden);
    const ImVec2 corner(card.Max.x - px(7), card.Min.y + px(kCardRounding) + perPixel * ImGui::GetScrollY());
    ImGui::GetWindowDrawList()->AddRectFilled(corner, corner + ImVec2(px(4), perPixel * card.GetHeight()),
                                              themed(kPressed), px(2));
}

/// ImGui's slider, unseen, does the work; it is drawn as a bar filled to `share()`, with its label and value inside.
template <typename Slide, typename Share>
bool barSlider(const char* label, std::string_view shown, const Tip& tip, float width, Slide slide, Share share) {
    constexpr auto kHidden = std::to_array<ImGuiCol>({ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_Text});
    for (const ImGuiCol part : kHidden) ImGui::PushStyleColor(part, kNone);
    ImGui::PushStyleColor(ImGuiCol_FrameBg, kControl);
    ImGui::PushStyleColor(ImGuiCol_FrameBgHovered, kHovered);
    ImGui::PushStyleColor(ImGuiCol_FrameBgActive, kHovered);
    ImGui::PushID(label);
    ImGui::SetNextItemWidth(rowSize(width).x);
    const bool changed = slide("##slider", ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat);
    ImGui::PopID();
    ImGui::PopStyleColor(kHidden.size() + 3);

    const ImRect box = lastItem();
    const float edge = ImFloor(ImLerp(box.Min.x, box.Max.x, ImSaturate(share())));
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.PushClipRect(box.Min, {edge, box.Max.y}, true);
    draw.AddRectFilled(box.Min, box.Max, themed(ImGui::IsItemActive() ? rgb(0x414d7d) : kAccentDeep),
                       px(kControlRounding));
    draw.PopClipRect();
    drawLabelled(inset(box, px(9)), label, kText, shown, kAccentBright);
    tooltip(tip);
    return changed;
}

}  // namespace

void tooltip(const Tip& tip) {
    const bool rested = GImGui->HoveredIdTimer > kTooltipDelaySeconds && !ImGui::IsAnyItemActive();
    if (!rested || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) return;
    // Whoever has just used a control wants to see what it did.
    if (lastItem().Contains(ImGui::GetIO().MouseClickedPos[ImGuiMouseButton_Left])) return;
    // The tooltip of a greyed control says why it is so, and must not be greyed itself.
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(10, 8));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(8));
    ImGui::BeginTooltip();
    {
        const WithFont font(Font::Body);
        ImGui::PushTextWrapPos(px(280));
        ImGui::PushStyleColor(ImGuiCol_Text, kText);
        ImGui::TextUnformatted(tip.text.data(), tip.text.data() + tip.text.size());
        ImGui::PopStyleColor();
        ImGui::PopTextWrapPos();
        if (!tip.key.empty()) {
            ImGui::SameLine(0, px(12));
            ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(kAccent), "%s", keyLabel(tip.key).c_str());
        }
    }
    ImGui::EndTooltip();
    ImGui::PopStyleVar(3);
}

ImVec2 textSize(std::string_view text, float wrapWidth) {
    if (text.empty()) return {0, ImGui::GetFontSize()};
    return ImGui::CalcTextSize(text.data(), text.data() + text.size(), false, wrapWidth);
}

void paragraph(std::string_view text, ImU32 colour, Font font) {
    if (text.empty()) return;
    const WithFont withFont(font);
    ImGui::PushStyleColor(ImGuiCol_Text, themedText(colour));
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    ImGui::PushTextWrapPos(0);
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
}

void drawText(const ImRect& box, std::string_view text, ImU32 colour, float align) {
    if (text.empty()) return;
    listText(box, text);
    std::string shortened;
    if (textSize(text).x > box.GetWidth()) {
        listArea("cut/" + std::string(text), box);
        const char* end = nullptr;
        const float room = std::max(box.GetWidth() - textSize("…").x, 1.0F);
        ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), room, 0, text.data(), text.data() + text.size(), &end);
        shortened = std::string(text.data(), end) + "…";
        text = shortened;
    }
    const ImVec2 spare = box.GetSize() - ImVec2(textSize(text).x, ImGui::GetFontSize());
    ImGui::GetWindowDrawList()->AddText(ImFloor(box.Min + spare * ImVec2(align, 0.5F)), themedText(colour), text.data(),
                                        text.data() + text.size());
}

void drawLabelled(const ImRect& box, std::string_view label, ImU32 labelColour, std::string_view value,
                  ImU32 valueColour) {
    std::optional<WithFont> smaller;
    if (textSize(label).x + px(4) + textSize(value).x > box.GetWidth()) smaller.emplace(Font::Small);
    drawText({box.Min, box.Max - ImVec2(textSize(value).x, 0)}, label, labelColour);
    drawText(box, value, valueColour, 1);
}

void section(std::string_view title) {
    const bool first = ImGui::GetCursorPosY() <= ImGui::GetCursorStartPos().y + ImGui::GetScrollY();
    if (!first) ImGui::Dummy(px(0, 4));
    paragraph(title, kMuted, Font::Medium);
    listSection(title);
}

LabelsAbove::LabelsAbove(bool above) : before_(std::exchange(labelsAbove, above)) {}

LabelsAbove::~LabelsAbove() {
    labelsAbove = before_;
}

void rowLabel(std::string_view text) {
    if (labelsAbove) return note(text);
    ImGui::Dummy(px(kLabelWidth, kRowHeight));
    drawText(lastItem(), text, kText);
    ImGui::SameLine();
}

ImRect lastItem() {
    return {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
}

float shareOfLine(int count) {
    return (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x * (count - 1)) / count;
}

void nextInGrid(int index, int columns) {
    if (index % columns != 0) ImGui::SameLine();
}

void beginList(const char* id, float below) {
    // The scroll bar goes in the panel's margin, as it does in the other tabs, and takes nothing from the rows.
    const float line = shareOfLine(1);
    const ImVec2 size(line + px(kPadding - 2), std::max(ImGui::GetContentRegionAvail().y - below, px(90)));
    if (below > 0) {
        const ImRect tab = ImGui::GetCurrentWindow()->Rect();
        const float bottom = ImGui::GetCursorScreenPos().y + size.y;
        ImGui::GetWindowDrawList()->AddRectFilled({tab.Min.x, bottom}, {tab.Max.x, bottom + 1}, themed(kLine));
    }
    ImGui::SetNextWindowContentSize({line, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    compat::beginRegion(id, size);
    ImGui::PopStyleVar();
}

void beginBareWindow(const char* id, ImVec2 position, ImVec2 size, ImVec2 pivot) {
    beginFixedWindow(id, position, size, pivot, false);
}

void beginCard(const char* id, ImVec2 position, ImVec2 size, ImVec2 pivot) {
    const bool scrolls = compact() && size.y == 0;
    if (scrolls) ImGui::SetNextWindowSizeConstraints({0, 0}, {FLT_MAX, tallestAt(position.y, pivot.y)});
    beginFixedWindow(id, position, size, pivot, scrolls);
    const ImRect card = ImGui::GetCurrentWindow()->Rect();
    const float rounding = px(kCardRounding);
    const ImVec2 cap(0, rounding + 2);
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.PushClipRect(card.Min, card.Max);
    if (ImGui::GetStyle().Alpha < 1) {
        draw.AddRectFilled(card.Min, card.Max, themed(kSurface), rounding);
    } else {
        draw.AddRectFilled(card.Min, ImVec2(card.Max.x, card.Min.y + 1) + cap, kSurface, rounding,
                           ImDrawFlags_RoundCornersTop);
        draw.AddRectFilled(ImVec2(card.Min.x, card.Max.y - 1) - cap, card.Max, kSurface, rounding,
                           ImDrawFlags_RoundCornersBottom);
        draw.PushClipRect(card.Min + cap, card.Max - cap);
        draw.AddCallback(clearToSurface, nullptr);
        draw.PopClipRect();
    }
    draw.PathRect(card.Min + ImVec2(0.5F, 0.5F), card.Max - ImVec2(0.5F, 0.5F), rounding);
    compat::strokePath(draw, themed(kLine), 1, true);
    if (scrolls) drawScrollMark(card);
    draw.PopClipRect();
}

bool blankButton(const char* id, ImVec2 size, Emphasis emphasis) {
    // At rest, hovered and pressed, in the order of Emphasis.
    constexpr ImU32 kFills[][3] = {{kControl, kHovered, kPressed},
                                   {kNone, kHovered, kPressed},
                                   {kAccentDeep, rgb(0x3b4670), rgb(0x414d7d)},
                                   {kAccent, kAccentBright, kAccent}};
    // A greyed label could not be read on the accent.
    if (emphasis == Emphasis::Primary && compat::disabled()) emphasis = Emphasis::Chosen;
    const ImU32* fills = kFills[static_cast<int>(emphasis)];
    ImGui::PushStyleColor(ImGuiCol_Button, fills[0]);
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, fills[1]);
    ImGui::PushStyleColor(ImGuiCol_ButtonActive, fills[2]);
    ImGui::PushID(id);
    const bool pressed = ImGui::Button("##button", size);
    ImGui::PopID();
    ImGui::PopStyleColor(3);
    listControl(id);
    return pressed;
}

bool button(const char* label, const Tip& tip, float width, Emphasis emphasis) {
    const bool pressed = blankButton(label, rowSize(width), emphasis);
    const WithFont font(emphasis == Emphasis::Primary ? Font::Medium : Font::Body);
    drawText(lastItem(), label, inkFor(emphasis), 0.5F);
    tooltip(tip);
    return pressed;
}

bool iconButton(Icon icon, const Tip& tip, Emphasis emphasis, float side) {
    if (side <= 0) side = px(kRowHeight);
    // A button that changes its icon stays the same button, and so keeps the keyboard.
    const Icon identity = icon == Icon::Pause ? Icon::Play : icon == Icon::PinFilled ? Icon::Pin : icon;
    ImGui::PushID(static_cast<int>(identity));
    const bool pressed = blankButton("icon", {side, side}, emphasis);
    ImGui::PopID();
    nameControl(nameOf(icon));
    drawIcon(icon, lastItem().GetCenter(), emphasis == Emphasis::Chosen ? kAccentBright : inkFor(emphasis));
    tooltip(tip);
    return pressed;
}

bool toggle(const char* label, bool& on, const Tip& tip, float width) {
    const bool pressed = blankButton(label, rowSize(width), Emphasis::Plain);
    if (pressed) on = !on;
    const ImRect box = inset(lastItem(), px(9));
    drawLabelled({box.Min, box.Max - px(28, 0)}, label, kText, "", kNone);
    const float radius = px(7);
    const ImVec2 right(box.Max.x - radius, ImFloor(box.GetCenter().y));
    const ImVec2 left = right - px(12, 0);
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddRectFilled(left - ImVec2(radius, radius), right + ImVec2(radius, radius), themed(on ? kAccent : kWell),
                       radius);
    draw.AddCircleFilled(on ? right : left, radius - px(2), themed(on ? kOnAccent : kMuted), 20);
    tooltip(tip);
    return pressed;
}

bool fold(const char* label, bool& open, const Tip& tip) {
    if (blankButton(label, {shareOfLine(1), touchPx(22)}, Emphasis::Quiet)) open = !open;
    const ImRect box = lastItem();
    const ImU32 ink = inkFor(Emphasis::Quiet);
    drawIcon(open ? Icon::Chevron : Icon::ChevronRight, {box.Min.x + px(12), box.GetCenter().y}, ink);
    drawText({box.Min + px(24, 0), box.Max}, label, ink);
    tooltip(tip);
    return open;
}

std::optional<int> segments(std::span<const Choice> choices, int chosen) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size = rowSize(0);
    ImGui::GetWindowDrawList()->AddRectFilled(corner, corner + size, themed(kControl), px(kControlRounding));
    // Each gets the width of its label and an equal share of the rest, so that a long one is not cut short.
    float spare = size.x;
    for (const Choice& choice : choices) spare -= textSize(choice.label).x;
    std::optional<int> pressed;
    for (int index = 0; index < std::ssize(choices); ++index) {
        if (index > 0) ImGui::SameLine(0, 0);
        const bool last = index + 1 == std::ssize(choices);
        const float width = last ? 0 : ImFloor(textSize(choices[index].label).x + spare / choices.size());
        const Emphasis emphasis = index == chosen ? Emphasis::Chosen : Emphasis::Quiet;
        if (button(choices[index].label, choices[index].tip, width, emphasis)) pressed = index;
    }
    return pressed;
}

bool slider(const char* label, float& share, std::string_view shown, const Tip& tip, float width) {
    return barSlider(
        label, shown, tip, width,
        [&](const char* id, ImGuiSliderFlags flags) { return ImGui::SliderFloat(id, &share, 0, 1, "%.3f", flags); },
        [&] { return share; });
}

bool slider(const char* label, int& value, Range range, std::string_view shown, const Tip& tip, float width) {
    return barSlider(
        label, shown, tip, width,
        [&](const char* id, ImGuiSliderFlags flags) {
            return ImGui::SliderInt(id, &value, range.least, range.most, "%d", flags);
        },
        [&] { return static_cast<float>(value - range.least + 1) / static_cast<float>(range.most - range.least + 1); });
}

bool colourWell(const char* label, std::uint32_t& colour, const Tip& tip, float width) {
    if (blankButton(label, rowSize(width), Emphasis::Plain)) ImGui::OpenPopup(label);
    const ImRect box = inset(lastItem(), px(9));
    drawText(box, label, kText);
    const ImVec2 middle(box.Max.x - px(7), box.GetCenter().y);
    ImGui::GetWindowDrawList()->AddCircleFilled(middle, px(8), themed(rgb(0x6c7180)), 24);
    ImGui::GetWindowDrawList()->AddCircleFilled(middle, px(7), themed(rgb(colour)), 24);
    tooltip(tip);
    return colourPopup(label, colour);
}

bool colourPopup(const char* id, std::uint32_t& colour) {
    if (!ImGui::IsPopupOpen(id)) return false;
    if (compact()) {
        const ImRect panel = ImGui::GetCurrentWindow()->RootWindow->Rect();
        ImGui::SetNextWindowPos({panel.GetCenter().x, panel.Max.y}, ImGuiCond_Always, {0.5F, 1});
    } else {
        const float lowest = ImGui::GetIO().DisplaySize.y - px(kPickerRoom);
        ImGui::SetNextWindowPos({ImGui::GetWindowPos().x - px(kGap), ImMax(ImMin(lastItem().Min.y, lowest), 0.0F)},
                                ImGuiCond_Always, {1, 0});
    }
    if (!ImGui::BeginPopup(id, ImGuiWindowFlags_NoMove)) return false;
    ImVec4 channels = ImGui::ColorConvertU32ToFloat4(rgb(colour));
    ImGui::SetNextItemWidth(px(200));
    const bool changed = ImGui::ColorPicker3("##picker", &channels.x,
                                             ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoSidePreview |
                                                 ImGuiColorEditFlags_NoSmallPreview | ImGuiColorEditFlags_NoOptions);
    ImGui::EndPopup();
    const auto byte = [](float channel) { return static_cast<std::uint32_t>(IM_F32_TO_INT8_SAT(channel)); };
    if (changed) colour = byte(channels.x) << 16U | byte(channels.y) << 8U | byte(channels.z);
    return changed;
}

void drawUnit(std::string_view unit) {
    const WithFont font(Font::Small);
    drawText(inset(lastItem(), px(9)), unit, kMuted, 1);
}

void ringIfActive() {
    listControl("field");
    drawWellEdge(lastItem(), ImGui::IsItemActive());
}

void drawWellEdge(const ImRect& box, bool active) {
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.PathRect(box.Min + ImVec2(0.5F, 0.5F), box.Max - ImVec2(0.5F, 0.5F), px(kControlRounding));
    compat::strokePath(draw, themed(active ? kAccent : kLine), 1, true);
}

SearchEvents searchField(const char* hint, std::string& query, float width) {
    const std::string before = query;
    ImGui::SetNextItemWidth(rowSize(width).x);
    const bool entered = ImGui::InputTextWithHint(
        "##search", hint, &query, ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    drawIcon(Icon::Search, {lastItem().Max.x - px(16), lastItem().GetCenter().y}, kMuted);
    ringIfActive();
    tooltip({"Enter opens the best match"});
    return {query != before, entered};
}

std::optional<std::string> Field::draw(const char* id, const std::string& value, const Tip& tip, float width) {
    if (!editing_) textBefore_ = text_ = value;
    ImGui::PushID(id);
    ImGui::SetNextItemWidth(rowSize(width).x);
    ImGui::InputText("##field", &text_, ImGuiInputTextFlags_AutoSelectAll);
    ImGui::PopID();
    listControl(id);
    editing_ = ImGui::IsItemActive();
    const bool ended = ImGui::IsItemDeactivated();
    ringIfActive();
    tooltip(tip);
    return ended && text_ != textBefore_ ? std::optional(text_) : std::nullopt;
}

}  // namespace chromalife::ui
