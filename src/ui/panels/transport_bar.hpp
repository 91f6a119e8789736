#pragma once

#include "ui/host.hpp"
#include "ui/imgui_compat.hpp"

namespace chromalife::ui {

inline constexpr float kTransportBarHeight = 56;

/// Play, step and speed, and the world's figures. Its last button toggles `panelShown`.
void drawTransportBar(Host& host, const ImRect& area, bool& panelShown);

}  // namespace chromalife::ui
