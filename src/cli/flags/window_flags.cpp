#include <limits>

#include "cli/flags/flags.hpp"
#include "cli/values.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/scenes/link.hpp"
#include "ui/shell/screensaver.hpp"

namespace chromalife::cli {
namespace {

int parseMonitor(std::string_view text) {
    return static_cast<int>(std::min<std::uint64_t>(parseCount(text), std::numeric_limits<int>::max()));
}

int parseMonitorOrAll(std::string_view text) {
    if (text == "all") return ui::kAllMonitors;
    if (!parseInteger<std::uint64_t>(text)) throw InputError(inQuotes(text) + " is not a monitor's number, or all");
    return parseMonitor(text);
}

void addOutputFlags(Flags& flags, ui::WindowOptions& to) {
    flags.flag("--clean", "Draw nothing over the picture: no title, notice or pointer (F9)", to.clean);
    flags.flag("--controls", "Put the controls in a window of their own (F10)", to.controls);
    flags.value("--controls-monitor", "N", "The same, on this monitor",
                [&](Flags::Text text) {
                    to.controlsMonitor = parseMonitor(text);
                    to.controls = true;
                },
                {.topic = "monitors"});
    flags.value("--window-id", "ID", "Draw in another program's X11 window, as a screensaver",
                [&](Flags::Text text) { to.windowId = ui::parseWindowId(text); });
    flags.flag("--root", "The same in xscreensaver's window, or else on the X11 root window", to.root);
}

}  // namespace

void addWindowFlags(Flags&& flags, ui::WindowOptions& to) {
    flags.flag("--fullscreen", "Fill a monitor", to.fullscreen);
    flags.value("--monitor", "N|all", "See 'chromalife list monitors'; all fills them with one picture",
                [&](Flags::Text text) { to.monitor = parseMonitorOrAll(text); },
                {.words = {"all"}, .topic = "monitors"});
    flags.value("--window", "WxH", "The window's size", [&](Flags::Text text) { to.size = parseSize(text); });
    flags.flag("--paused", "Start paused", to.launch.paused);
    flags.flag("--no-overlay", "Start with the overlay hidden (Tab shows it)", to.noOverlay);
    flags.value("--page", "URL", "Where the web page is hosted, for Share to lead there",
                [&](Flags::Text text) { to.page = formats::pageAddress(text); });
    addOutputFlags(flags, to);
    for (const Parameter& row : parameters()) {
        if (row.group == Parameter::Group::Window) flags.parameter(row);
    }
    flags.value("--max-fps", "N", "Draw no more frames a second than this",
                [&](Flags::Text text) { to.maxFps = parseNumber(text, 1, 10000); });
}

}  // namespace chromalife::cli
