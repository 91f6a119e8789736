#pragma once

#include "ui/bars/timeline_row.hpp"
#include "ui/host.hpp"
#include "ui/widgets/imgui_compat.hpp"

namespace chromalife::ui {

inline constexpr float kTransportBarHeight = 88;

/// The timeline, over play, step and speed, and the world's figures. Its last button toggles `panelShown`.
void drawTransportBar(Host& host, const ImRect& area, TimelineRow& timeline, bool& panelShown);

}  // namespace chromalife::ui
