#pragma once

#include "ui/host.hpp"

namespace chromalife::ui {

/// How the world is drawn: looks and palettes.
void drawLookPanel(Host& host);

}  // namespace chromalife::ui
