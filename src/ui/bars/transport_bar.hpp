#pragma once

#include "ui/bars/timeline_row.hpp"
#include "ui/host.hpp"
#include "ui/widgets/imgui_compat.hpp"

namespace chromalife::ui {

/// One line: play, step and speed, the timeline, and the world's figures. Its last button toggles `panelShown`.
/// In an `area` that is tall enough, the timeline and the generation have a line of their own, over the rest.
void drawTransportBar(Host& host, const ImRect& area, TimelineRow& timeline, bool& panelShown);

}  // namespace chromalife::ui
