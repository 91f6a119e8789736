#pragma once

#include "ui/host.hpp"
#include "ui/widgets/imgui_compat.hpp"

namespace chromalife::ui {

/// The cell under the pointer, unless that is over the overlay or outside the window.
std::optional<Point> hoveredCell(const Host& host);

/// Where the ghost is to be shown, if there is one. Unless it is parked it is under the pointer or, while that is
/// elsewhere, in the middle of `area`.
std::optional<Point> placeOfGhost(const Host& host, const ImRect& area);

/// Draws over the world, and under all else: the selection, the ghost and, if `showsBrush`, the brush's outline.
void drawMarks(const Host& host, std::optional<Point> ghostAt, bool showsBrush);

}  // namespace chromalife::ui
