#pragma once

#include <functional>

#include "ui/shell/preview.hpp"
#include "ui/widgets/imgui_compat.hpp"

namespace chromalife::ui {

/// Lets `draw` put shapes on the background as if the window were the picture, with the pointer where it is in that,
/// and moves them on to the preview. It is given the whole picture.
void drawOnPreview(const Preview& preview, const std::function<void(const ImRect& whole)>& draw);

}  // namespace chromalife::ui
