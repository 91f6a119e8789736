#pragma once

#include "ui/host.hpp"

namespace chromalife::ui {

/// The built-in colour modes in one row, each as an emblem over its key, under the name of the present one.
void drawModeStrip(Host& host);
/// With the gap above it, in pixels of the framebuffer.
float modeStripHeight();

}  // namespace chromalife::ui
