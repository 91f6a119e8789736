#pragma once

#include <vector>

#include "ui/window/monitor_layout.hpp"

namespace chromalife::ui {

/// Where the picture and the controls are.
struct OutputState {
    std::vector<Monitor> monitors;
    int monitor = 0;  ///< The picture's, or kAllMonitors.
    bool fullscreen = false;
    bool clean = false;
    bool controlsApart = false;
    bool keepsAwake = false;
};

/// Asks to move the picture there.
struct MonitorRequest {
    int monitor;  ///< A number, or kAllMonitors.
};

}  // namespace chromalife::ui
