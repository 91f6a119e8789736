#pragma once

#include "ui/host.hpp"

namespace chromalife::ui {

/// The open show's drives, each with its signal, what that moves or fires, and by how much.
void drawDrives(Host& host);

}  // namespace chromalife::ui
