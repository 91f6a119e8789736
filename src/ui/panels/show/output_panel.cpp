#include "ui/panels/show/output_panel.hpp"

#include <fmt/core.h>

#include "ui/panels/controls.hpp"

namespace chromalife::ui {
namespace {

void drawMonitorRow(Host& host, int number, std::string_view name, Size size, bool chosen) {
    ImGui::PushID(number);
    if (blankButton("monitor", {shareOfLine(1), px(kRowHeight)}, chosen ? Emphasis::Chosen : Emphasis::Plain))
        host.send(MonitorRequest{number});
    ImRect inner = lastItem();
    inner.Expand({-px(10), 0});
    drawLabelled(inner, name, colours::kText, fmt::format("{} × {}", size.width, size.height), colours::kMuted);
    tooltip({number == kAllMonitors ? "Fill them all with one picture" : "Move the picture to this monitor"});
    ImGui::PopID();
}

void drawOutputSwitch(Host& host, const char* label, bool on, std::string_view name) {
    if (toggle(label, on, actionTip(name))) host.send(action(name));
}

}  // namespace

void OutputPanel::draw(Host& host) {
    const OutputState output = host.output();
    section("Picture");
    for (int number = 0; number < std::ssize(output.monitors); ++number) {
        const Monitor& monitor = output.monitors[number];
        drawMonitorRow(host, number, fmt::format("{} · {}", number, monitor.name), monitor.area.size(),
                       output.monitor == number);
    }
    if (output.monitors.size() > 1 || output.monitor == kAllMonitors)
        drawMonitorRow(host, kAllMonitors, "All monitors", boundsOf(output.monitors).size(),
                       output.monitor == kAllMonitors);
    drawOutputSwitch(host, "Fullscreen", output.fullscreen, "toggle-fullscreen");
    note(output.keepsAwake ? "The screen is being kept from blanking."
                           : "A fullscreen show keeps the screen from blanking.");

    section("Controls");
    drawOutputSwitch(host, "In a window of their own", output.controlsApart, "toggle-controls-window");
    note("The audience gets a clean picture, and you get a preview to work in.");
    drawOutputSwitch(host, "Clean picture", output.clean, "toggle-clean");
    note(output.controlsApart ? "Keeps the picture clean even when this window closes."
                              : "Hides all of this, and titles, notices and the pointer too. F9 brings them back.");
}

}  // namespace chromalife::ui
