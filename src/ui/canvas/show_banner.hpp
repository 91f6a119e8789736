#pragma once

#include "ui/host.hpp"
#include "ui/widgets/imgui_compat.hpp"

namespace chromalife::ui {

/// Says at the foot of `area` why a show is not moving on, if it is not. Returns the height that it took.
float drawShowBanner(Host& host, const ImRect& area);

}  // namespace chromalife::ui
