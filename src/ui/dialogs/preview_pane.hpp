#pragma once

#include "ui/previews/file_preview_task.hpp"
#include "ui/widgets/imgui_compat.hpp"

namespace chromalife::ui {

/// The picture and the figures of a file, or why there are none. `file` is empty while none is chosen. `size` is as for
/// ImGui::BeginChild().
void drawPreviewPane(FilePreviewTask& task, const std::filesystem::path& file, ImVec2 size);

}  // namespace chromalife::ui
