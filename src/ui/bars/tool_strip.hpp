#pragma once

#include "ui/host.hpp"
#include "ui/widgets/imgui_compat.hpp"

namespace chromalife::ui {

inline constexpr float kEditBarWidth = 420;

/// The tools and the brush, in a column in the middle of `area`. In a compact form they fill it, whichever way it
/// runs, together with undo, redo and fit, for which a phone has no keys.
void drawToolStrip(Host& host, const ImRect& area);

/// Names what is in hand, and has the buttons that move it, open it, and put it down or away.
void drawGhostRow(Host& host);

/// What can be done with a pattern in hand or the selection, if there is one. Draws at the bottom of `area`, and
/// returns the height taken.
float drawEditBar(Host& host, const ImRect& area);

}  // namespace chromalife::ui
