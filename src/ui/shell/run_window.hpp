#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/launch.hpp"
#include "engines/engine_factory.hpp"
#include "ui/control/remote_request.hpp"
#include "ui/window/monitor_layout.hpp"

namespace chromalife::ui {

struct WindowOptions {
    app::Launch launch;
    std::string engine{kAutoEngine};
    std::optional<Size> size;
    std::optional<int> monitor;  ///< An index into describeMonitors(), or kAllMonitors.
    std::optional<double> maxFps;
    bool fullscreen = false;
    bool noOverlay = false;
    bool clean = false;
    bool controls = false;  ///< They get a window of their own.
    std::optional<int> controlsMonitor;
    std::optional<std::uint32_t> windowId;  ///< Another program's X11 window to draw in; 0 for the root.
    bool root = false;                      ///< Without that, draw in xscreensaver's window or else the root.
    std::optional<std::string> audio;       ///< A file or a device.
    std::optional<std::string> page;        ///< As in Settings, and in place of that.
    RemoteOptions remote;
};

/// Opens the window and returns when it is closed. Throws InputError or MachineError if it cannot start.
void runWindow(WindowOptions options);

}  // namespace chromalife::ui
