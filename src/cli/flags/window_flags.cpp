#include "cli/flags/flags.hpp"
#include "cli/values.hpp"

namespace chromalife::cli {

void addWindowFlags(Flags&& flags, ui::WindowOptions& to) {
    flags.flag("--fullscreen", "Fill a monitor", to.fullscreen);
    flags.value("--monitor", "N", "See 'chromalife list monitors'",
                [&](Flags::Text text) {
                    to.monitor =
                        static_cast<int>(std::min<std::uint64_t>(parseCount(text), std::numeric_limits<int>::max()));
                },
                {.topic = "monitors"});
    flags.value("--window", "WxH", "The window's size", [&](Flags::Text text) { to.size = parseSize(text); });
    flags.flag("--paused", "Start paused", to.launch.paused);
    flags.flag("--no-overlay", "Start with the overlay hidden (Tab shows it)", to.noOverlay);
    for (const Parameter& row : parameters()) {
        if (row.group == Parameter::Group::Window) flags.parameter(row);
    }
    flags.value("--max-fps", "N", "Draw no more frames a second than this",
                [&](Flags::Text text) { to.maxFps = parseNumber(text, 1, 10000); });
}

}  // namespace chromalife::cli
