// A scrolling list of files and folders, a row each.
#pragma once

#include <string>
#include <string_view>

#include "ui/widgets/icons.hpp"

namespace chromalife::ui {

/// Where a row's name starts.
inline constexpr float kFileRowIndent = 34;

/// `size` is as for ImGui::BeginChild().
void beginFileRows(const char* id, ImVec2 size);
void endFileRows();
/// Returns whether it was pressed.
bool drawFileRow(int index, Icon icon, std::string_view name, bool chosen, bool faint = false);
/// Scrolls no further than it takes to show that row.
void revealFileRow(int index);

/// As much of a path as fits. Its end says more than its start.
std::string endOfPath(const std::string& path, float width);

}  // namespace chromalife::ui
