#pragma once

#include <string>
#include <string_view>

#include "core/geometry.hpp"
#include "ui/widgets/imgui_compat.hpp"

namespace chromalife::ui {

/// Lines of text in a fixed-width font, to be edited or only selected, with a scroll bar for each way in which they do
/// not fit.
///
/// ImGui's own field has no bar across. So it is made as wide as its longest line, and slid behind a window.
class TextArea {
public:
    enum class Access { Editable, ReadOnly };

    explicit TextArea(Access access = Access::Editable) : access_(access) {}

    static ImVec2 letterSize();
    /// The size that shows so many columns and lines without scrolling.
    static ImVec2 sizeFor(Size letters);

    const std::string& text() const { return text_; }
    void fill(std::string text);
    /// `hint` shows while it is empty.
    void draw(ImVec2 size, std::string_view hint);

private:
    /// Returns ImGui's window for the field, which does the scrolling up and down. Null if it is out of view.
    ImGuiWindow* drawField(const ImRect& view);
    static int followCaret(ImGuiInputTextCallbackData* field);

    Access access_;
    std::string text_;
    int fillings_ = 0;
    float widest_ = 0;        ///< The longest line, in pixels.
    float measuredWith_ = 0;  ///< The size of the font for which that holds; 0 if the text has changed.
    float viewWidth_ = 0;
    float scrollAcross_ = 0;
    int caret_ = -1;  ///< In bytes, as of the pass before.
};

}  // namespace chromalife::ui
