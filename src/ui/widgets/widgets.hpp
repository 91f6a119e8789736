// The overlay's controls. Each takes its tooltip, so that none can be without one. A std::string_view is shown as it
// is and may be the user's text; a `const char*` is also an ImGui id, and must be ours.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/colour_settings.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/theme.hpp"

namespace chromalife::ui {

struct Tip {
    std::string_view text;
    std::string_view key;  ///< "Ctrl" is shown as the platform names it.
};

/// For the last item, once the pointer has rested on it.
void tooltip(const Tip& tip);

// Text.
ImVec2 textSize(std::string_view text, float wrapWidth = 0);
/// Takes a place in the layout, and wraps.
void paragraph(std::string_view text, ImU32 colour = colours::kText, Font font = Font::Body);
inline void note(std::string_view text, ImU32 colour = colours::kMuted) {
    paragraph(text, colour, Font::Small);
}
/// Takes no place in the layout: one line, centred in the box's height, and cut short with an ellipsis if need be.
/// `align` runs from 0 (left) to 1.
void drawText(const ImRect& box, std::string_view text, ImU32 colour, float align = 0);
/// A label at the left of the box and a value at its right, in smaller type if they would not fit otherwise.
void drawLabelled(const ImRect& box, std::string_view label, ImU32 labelColour, std::string_view value,
                  ImU32 valueColour);
/// A heading that starts a group of controls.
void section(std::string_view title);
/// A row's label, with the control to follow on the same line.
void rowLabel(std::string_view text);
/// While it lives, and if `above`, a row's label goes over its control, which then has the whole line.
class LabelsAbove {
public:
    explicit LabelsAbove(bool above);
    LabelsAbove(const LabelsAbove&) = delete;
    LabelsAbove& operator=(const LabelsAbove&) = delete;
    ~LabelsAbove();

private:
    bool before_;
};

// Layout.
ImRect lastItem();
/// The width of each of `count` controls that share what is left of the line.
float shareOfLine(int count);
/// Call before each item of a grid.
void nextInGrid(int index, int columns);
/// A scrolling region in a panel's tab, down to `below` pixels from the tab's bottom, where a line closes it off. End
/// it with ImGui::EndChild().
void beginList(const char* id, float below);
/// A fixed window; a height of 0 fits its content. `pivot` is the share of it that lies left of and above `position`.
/// End it with ImGui::End().
void beginBareWindow(const char* id, ImVec2 position, ImVec2 size, ImVec2 pivot = {0, 0});
/// The same, on an opaque surface with round corners. In a compact form, one that fits its content stops at the
/// screen's edge, and scrolls.
void beginCard(const char* id, ImVec2 position, ImVec2 size, ImVec2 pivot = {0, 0});

// Controls. A width of 0 takes the rest of the line. Each returns whether it was pressed or changed.
enum class Emphasis { Plain, Quiet, Chosen, Primary };
/// An empty button, for the caller to draw on.
bool blankButton(const char* id, ImVec2 size, Emphasis emphasis);
bool button(const char* label, const Tip& tip, float width = 0, Emphasis emphasis = Emphasis::Plain);
bool iconButton(Icon icon, const Tip& tip, Emphasis emphasis = Emphasis::Quiet, float side = 0);
bool toggle(const char* label, bool& on, const Tip& tip, float width = 0);
/// A line that shows or hides the rarer controls below it. Returns `open`.
bool fold(const char* label, bool& open, const Tip& tip);

struct Choice {
    const char* label;
    Tip tip;
};
/// Returns the choice that was pressed. `chosen` may be out of range, for none.
std::optional<int> segments(std::span<const Choice> choices, int chosen);

/// `shown` is the value in words.
bool slider(const char* label, float& share, std::string_view shown, const Tip& tip, float width = 0);
bool slider(const char* label, int& value, Range range, std::string_view shown, const Tip& tip, float width = 0);
/// `colour` is 0xRRGGBB.
bool colourWell(const char* label, std::uint32_t& colour, const Tip& tip, float width = 0);
/// The picker, for as long as the popup of this id is open. It opens beside the window, to leave that in view; in a
/// compact form, over it, to leave the world in view.
bool colourPopup(const char* id, std::uint32_t& colour);

/// A text field that shows a value of the session's, except while it is being edited.
class Field {
public:
    /// Returns the text when an edit that changed it ends, by Enter or by leaving the field. Esc abandons an edit.
    std::optional<std::string> draw(const char* id, const std::string& value, const Tip& tip, float width = 0);
    bool editing() const { return editing_; }
    const std::string& text() const { return text_; }

private:
    std::string text_;
    std::string textBefore_;
    bool editing_ = false;
};

struct SearchEvents {
    bool changed = false;
    bool entered = false;
};
/// For a list whose best match Enter opens. A window has room for one.
SearchEvents searchField(const char* hint, std::string& query, float width);

/// Says at the right of the last field what it counts.
void drawUnit(std::string_view unit);
/// Rings the last item while it is being typed in.
void ringIfActive();
/// That ring, for a field that is more than one item.
void drawWellEdge(const ImRect& box, bool active);

/// Greys out the controls that are made while it lives, unless they are enabled.
class Enabled {
public:
    explicit Enabled(bool enabled) { ImGui::BeginDisabled(!enabled); }
    Enabled(const Enabled&) = delete;
    Enabled& operator=(const Enabled&) = delete;
    ~Enabled() { ImGui::EndDisabled(); }
};

}  // namespace chromalife::ui
