#pragma once

#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {

/// A button that shows `shown`, and opens a list of `choices`. Returns the one that was picked. All may be users' text.
std::optional<std::size_t> dropdown(const char* id, std::string_view shown, std::span<const std::string> choices,
                                    const Tip& tip, float width = 0);

// Its parts, for a list that holds more than names.

/// Returns whether it has just opened the popup of the same id.
bool dropdownButton(const char* id, std::string_view shown, const Tip& tip, float width = 0);
/// Call it right after the button. It is at least as wide as that, and a height of 0 fits the content. If it returns
/// true, fill the popup and call endDropdown().
bool beginDropdown(const char* id, ImVec2 size = {});
/// `detail` is a smaller line under the title, unless it is empty.
bool dropdownRow(int index, std::string_view title, std::string_view detail, bool chosen);
/// In line with the rows' text.
void dropdownNote(std::string_view text);
void endDropdown(bool picked);

}  // namespace chromalife::ui
