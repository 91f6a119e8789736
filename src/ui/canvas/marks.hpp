#pragma once

#include "ui/host.hpp"
#include "ui/widgets/imgui_compat.hpp"

namespace chromalife::ui {

/// The cell under the pointer, unless that is over the overlay or outside the window.
std::optional<Point> hoveredCell(const Host& host);

/// Draws over the world, and under all else: the selection, the ghost and, if `showsBrush`, the brush's outline.
/// While the pointer is elsewhere, the ghost waits in the middle of `area`.
void drawMarks(const Host& host, const ImRect& area, bool showsBrush);

}  // namespace chromalife::ui
