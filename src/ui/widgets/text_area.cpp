#include "ui/widgets/text_area.hpp"

#include <utility>

#include "ui/widgets/control_list.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {
namespace {

constexpr float kScrollBarWidth = 12;
constexpr float kShortestThumb = 28;

/// Moves a view as long as the `track` over that and `most` pixels more. There is no bar if all is in view.
bool scrollBar(const char* name, const ImRect& track, ImGuiAxis axis, float& scroll, float most) {
    if (most <= 0) return false;
    const float length = track.GetSize()[axis];
    const float thumbLength =
        ImClamp(length * length / (length + most), ImMin(px(kShortestThumb), length / 2), length - 1);
    const float perPixel = most / (length - thumbLength);
    const float thumbStart = scroll / perPixel;

    ImGui::SetCursorScreenPos(track.Min);
    ImGui::InvisibleButton(name, track.GetSize());
    nameControl(name);
    const bool held = ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left);
    if (held) {
        // The thumb stays gripped where it was pressed. A press beside it brings its middle there.
        float& grip = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetItemID());
        const float pointer = (ImGui::GetMousePos() - track.Min)[axis];
        const bool onThumb = pointer >= thumbStart && pointer <= thumbStart + thumbLength;
        if (ImGui::IsItemActivated()) grip = onThumb ? pointer - thumbStart : thumbLength / 2;
        scroll = ImClamp(std::round((pointer - grip) * perPixel), 0.0F, most);
    }

    ImRect thumb = track;
    thumb.Min[axis] += ImFloor(scroll / perPixel);
    thumb.Max[axis] = thumb.Min[axis] + ImFloor(thumbLength);
    thumb.Expand(-px(3));
    const ImU32 ink = held || ImGui::IsItemHovered() ? colours::kMuted : rgb(0x565b6b);
    ImGui::GetWindowDrawList()->AddRectFilled(thumb.Min, thumb.Max, themed(ink), px(3));
    return held;
}

}  // namespace

ImVec2 TextArea::letterSize() {
    const WithFont font(Font::Fixed);
    return textSize("0");
}

ImVec2 TextArea::sizeFor(Size letters) {
    return letterSize() * ImVec2(static_cast<float>(letters.width), static_cast<float>(letters.height)) +
           ImGui::GetStyle().FramePadding * 2 + px(kScrollBarWidth + 1, kScrollBarWidth + 1);
}

void TextArea::fill(std::string text) {
    text_ = std::move(text);
    ++fillings_;
    measuredWith_ = scrollAcross_ = 0;
}

int TextArea::followCaret(ImGuiInputTextCallbackData* field) {
    TextArea& area = *static_cast<TextArea*>(field->UserData);
    if (std::exchange(area.caret_, field->CursorPos) == field->CursorPos) return 0;
    const std::string_view before(field->Buf, field->CursorPos);
    const float x = textSize(before.substr(before.rfind('\n') + 1)).x;
    const float padding = 2 * ImGui::GetStyle().FramePadding.x;
    area.scrollAcross_ = ImClamp(area.scrollAcross_, x + padding - area.viewWidth_, x);
    return 0;
}

ImGuiWindow* TextArea::drawField(const ImRect& view) {
    const WithFont font(Font::Fixed);
    const ImGuiStyle& style = ImGui::GetStyle();
    viewWidth_ = view.GetWidth();
    // To ImGui, Esc means undoing all that was typed. Here it only gives the keyboard back.
    const std::optional<std::string> typed = compat::keyPressed(ImGuiKey_Escape) ? std::optional(text_) : std::nullopt;

    // The field's own scroll bar lies beyond the end of the longest line, where it never comes into view.
    const ImVec2 size(std::max(widest_ + 2 * style.FramePadding.x, viewWidth_) + 2 * style.ScrollbarSize,
                      view.GetHeight());
    const ImVector<ImGuiWindow*>& children = ImGui::GetCurrentWindow()->DC.ChildWindows;
    const int childrenBefore = children.Size;
    ImGui::PushClipRect(view.Min, view.Max, true);
    ImGui::SetCursorScreenPos(view.Min - ImVec2(scrollAcross_, 0));
    ImGui::PushStyleColor(ImGuiCol_FrameBg, colours::kNone);
    // A new id for a new text, or Ctrl+Z would apply the old text's edits to it.
    ImGui::PushID(fillings_);
    const ImGuiInputTextFlags flags =
        ImGuiInputTextFlags_NoHorizontalScroll |
        (access_ == Access::ReadOnly ? ImGuiInputTextFlags_ReadOnly : ImGuiInputTextFlags_CallbackAlways);
    const bool edited = ImGui::InputTextMultiline("##text", &text_, size, flags, followCaret, this);
    ImGui::PopID();
    ImGui::PopStyleColor();
    ImGui::PopClipRect();

    if (typed) text_ = *typed;
    if (std::exchange(measuredWith_, ImGui::GetFontSize()) != ImGui::GetFontSize() || edited)
        widest_ = textSize(text_).x;
    return children.Size > childrenBefore ? children.back() : nullptr;
}

void TextArea::draw(ImVec2 size, std::string_view hint) {
    const ImRect box(ImGui::GetCursorScreenPos(), ImGui::GetCursorScreenPos() + size);
    const ImRect view(box.Min, box.Max - px(kScrollBarWidth, kScrollBarWidth));
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddRectFilled(box.Min, box.Max, themed(colours::kWell), px(kControlRounding));

    ImGuiWindow* field = drawField(view);
    const bool typing = ImGui::IsItemActive();
    // Later versions of ImGui ask for no keys in text that cannot be changed, and Ctrl+C would go to the world.
    if (typing) GImGui->WantTextInputNextFrame = 1;
    if (text_.empty() && !typing) {
        draw.AddText(ImGui::GetFont(), ImGui::GetFontSize(), box.Min + px(9, 8), themed(colours::kDisabled),
                     hint.data(), hint.data() + hint.size(), size.x - px(18));
    }
    drawWellEdge(box, typing);

    const float mostAcross = std::max(widest_ + 2 * ImGui::GetStyle().FramePadding.x - viewWidth_, 0.0F);
    if (field != nullptr && GImGui->HoveredWindow == field) scrollAcross_ -= ImGui::GetIO().MouseWheelH * px(32);
    scrollAcross_ = ImClamp(ImFloor(scrollAcross_), 0.0F, mostAcross);
    scrollBar("scroll across", {box.Min.x, view.Max.y, view.Max.x, box.Max.y}, ImGuiAxis_X, scrollAcross_, mostAcross);
    if (field != nullptr) {
        float down = field->Scroll.y;
        if (scrollBar("scroll down", {view.Max.x, box.Min.y, box.Max.x, view.Max.y}, ImGuiAxis_Y, down,
                      field->ScrollMax.y))
            ImGui::SetScrollY(field, down);
    }
    ImGui::SetCursorScreenPos(box.Min);
    ImGui::Dummy(size);
}

}  // namespace chromalife::ui
