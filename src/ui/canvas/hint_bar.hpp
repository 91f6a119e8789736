#pragma once

#include "ui/canvas/key_hints.hpp"
#include "ui/widgets/imgui_compat.hpp"

namespace chromalife::ui {

/// As many of the hints as fit on a line, at the bottom of `area`. It takes no input. Returns the height taken.
float drawHintBar(const KeyHints& hints, const ImRect& area);

}  // namespace chromalife::ui
