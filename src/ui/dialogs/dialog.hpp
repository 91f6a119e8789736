#pragma once

#include "ui/widgets/imgui_compat.hpp"

namespace chromalife::ui {

/// A card in the middle of a dimmed window. Its size is in unscaled pixels, and a height of 0 fits the content.
/// Returns false if the user closed it. Either way, end it with ImGui::End().
bool beginDialog(const char* title, ImVec2 size);

}  // namespace chromalife::ui
