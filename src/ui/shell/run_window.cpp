#include "ui/shell/run_window.hpp"

#include <cstdlib>

#include "platform/signals.hpp"
#include "platform/system.hpp"
#include "ui/frames/frame_loop.hpp"
#include "ui/shell/screensaver.hpp"

namespace chromalife::ui {

void runWindow(WindowOptions options) {
    adaptToScreensaver(options, std::getenv("XSCREENSAVER_WINDOW"));
    const std::optional<double> maxFps = options.maxFps;
    Shell shell(std::move(options), platform::configFolder());
    platform::catchQuitSignals();
    try {
        FrameLoop loop(shell, maxFps);
        Window& window = shell.parts().window;
        while (!window.closing() && !platform::quitSignalled()) window.pump(loop.turn());
    } catch (...) {
        shell.finishWriting();
        throw;
    }
    shell.finishWriting();
}

}  // namespace chromalife::ui
