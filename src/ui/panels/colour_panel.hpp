#pragma once

#include "ui/host.hpp"

namespace chromalife::ui {

/// The colour mode, its options and its numbers.
void drawColourPanel(Host& host);

}  // namespace chromalife::ui
