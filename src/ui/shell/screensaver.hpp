#pragma once

#include <cstdint>
#include <string_view>

#include "ui/shell/run_window.hpp"

namespace chromalife::ui {

/// An X11 window's id, in decimal or after 0x. Throws InputError.
std::uint32_t parseWindowId(std::string_view text);

/// Makes the options those of a screensaver, if they name a window to draw in or else `variable` does, which is the
/// value of XSCREENSAVER_WINDOW or null. Throws InputError if they also ask for what only a window of our own can do.
void adaptToScreensaver(WindowOptions& options, const char* variable);

}  // namespace chromalife::ui
