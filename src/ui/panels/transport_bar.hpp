#pragma once

#include "ui/host.hpp"
#include "ui/imgui_compat.hpp"
#include "ui/panels/timeline_row.hpp"

namespace chromalife::ui {

inline constexpr float kTransportBarHeight = 88;

/// The timeline, over play, step and speed, and the world's figures. Its last button toggles `panelShown`.
void drawTransportBar(Host& host, const ImRect& area, TimelineRow& timeline, bool& panelShown);

}  // namespace chromalife::ui
