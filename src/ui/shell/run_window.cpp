#include "ui/shell/run_window.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "platform/signals.hpp"
#include "platform/system.hpp"
#include "ui/shell/frame_loop.hpp"
#include "ui/shell/screensaver.hpp"

namespace chromalife::ui {

void runWindow(WindowOptions options) {
    adaptToScreensaver(options, std::getenv("XSCREENSAVER_WINDOW"));
    const std::optional<double> maxFps = options.maxFps;
    Shell shell(std::move(options), platform::configFolder());
    const auto finishWriting = [&] {
        shell.session().settle();
        shell.saveSettings();
        shell.deliverNotices();
    };
    platform::catchQuitSignals();
    try {
        FrameLoop(shell, maxFps).run();
    } catch (...) {
        finishWriting();
        throw;
    }
    finishWriting();
}

std::vector<std::string> describeMonitors() {
    const Display display;
    std::vector<std::string> lines;
    for (const Monitor& monitor : connectedMonitors()) {
        std::string line = fmt::format("{}  {}", lines.size(), monitor.name);
        if (!monitor.area.empty()) line += fmt::format(", {}x{}", monitor.area.width, monitor.area.height);
        if (monitor.refreshRate > 0) line += fmt::format(" at {} Hz", monitor.refreshRate);
        lines.push_back(std::move(line));
    }
    return lines;
}

}  // namespace chromalife::ui
