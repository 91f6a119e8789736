#pragma once

#include <optional>
#include <string>

#include "world/world.hpp"

namespace chromalife {

struct WindowStatus {
    bool paused = false;
    double intervalMs = 0;
    double cellSize = 0;
    bool fullscreen = false;
    double fps = 0;
    View view;
    std::optional<std::string> preset;
};

/// The line of JSON that `run --json` prints. The D key adds what is known of the window.
std::string statusLine(const World& world, const std::optional<WindowStatus>& window = std::nullopt);

}  // namespace chromalife
