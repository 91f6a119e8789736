#pragma once

#include "ui/host.hpp"

namespace chromalife::ui {

/// A line of buttons that turn, flip and nudge the ghost, or else the selection, and step a ghost through its phases.
void drawMoveRow(Host& host);

}  // namespace chromalife::ui
