#pragma once

#include "ui/host.hpp"

namespace chromalife::ui {

/// A line of buttons that turn, flip and nudge the ghost, or else the selection, and step a ghost through its phases.
void drawMoveRow(Host& host);

// Its two parts, for a card that is too narrow for both on one line. Each takes the rest of its line.
void drawMoveButtons(Host& host);
/// `side` is that of its buttons.
void drawPhase(Host& host, int phase, float side);

}  // namespace chromalife::ui
