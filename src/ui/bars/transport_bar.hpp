#pragma once

#include "ui/bars/timeline_row.hpp"
#include "ui/host.hpp"
#include "ui/widgets/imgui_compat.hpp"

namespace chromalife::ui {

inline constexpr float kTransportBarHeight = 48;

/// One line: play, step and speed, the timeline, and the world's figures. Its last button toggles `panelShown`.
void drawTransportBar(Host& host, const ImRect& area, TimelineRow& timeline, bool& panelShown);

}  // namespace chromalife::ui
