#include "ui/shell/run_window.hpp"

#include "platform/signals.hpp"
#include "platform/system.hpp"
#include "ui/shell/frame_loop.hpp"

namespace chromalife::ui {

void runWindow(WindowOptions options) {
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
    return Display().describeMonitors();
}

}  // namespace chromalife::ui
