// Where monitors lie on the desktop, as plain geometry. A monitor's number is its place in the list.
#pragma once

#include <algorithm>
#include <span>
#include <string>

#include "core/geometry.hpp"

namespace chromalife::ui {

/// Stands where a monitor's number would.
inline constexpr int kAllMonitors = -1;

struct Monitor {
    std::string name;
    Rect area;
    Rect workArea;        ///< What the desktop's own bars leave of that.
    int refreshRate = 0;  ///< In hertz; 0 if unknown.
};

inline Rect boundsOf(std::span<const Monitor> monitors) {
    Rect bounds;
    for (const Monitor& monitor : monitors) bounds = bounds.united(monitor.area);
    return bounds;
}

/// The one that shows most of `window`, or the first if none shows any.
inline int monitorShowing(std::span<const Monitor> monitors, const Rect& window) {
    const auto overlap = [&](const Monitor& monitor) { return monitor.area.intersected(window).size().area(); };
    return static_cast<int>(std::ranges::max_element(monitors, {}, overlap) - monitors.begin());
}

/// The first that neither is number `taken` nor mirrors it. Where there is no such monitor, `taken` itself.
inline int monitorBeside(std::span<const Monitor> monitors, int taken) {
    if (taken < 0 || taken >= std::ssize(monitors)) return taken;
    const auto apart = std::ranges::find_if(
        monitors, [&](const Monitor& monitor) { return monitor.area.intersected(monitors[taken].area).empty(); });
    return apart != monitors.end() ? static_cast<int>(apart - monitors.begin()) : taken;
}

/// The numbers of the monitors that reach furthest each way.
struct OutermostMonitors {
    int top = 0;
    int bottom = 0;
    int left = 0;
    int right = 0;

    friend bool operator==(const OutermostMonitors&, const OutermostMonitors&) = default;
};

inline OutermostMonitors outermostOf(std::span<const Rect> areas) {
    const auto number = [&](auto found) { return static_cast<int>(found - areas.begin()); };
    return {number(std::ranges::min_element(areas, {}, &Rect::top)),
            number(std::ranges::max_element(areas, {}, &Rect::bottom)),
            number(std::ranges::min_element(areas, {}, &Rect::left)),
            number(std::ranges::max_element(areas, {}, &Rect::right))};
}

/// A size that is too large keeps its top left corner in the area.
inline Rect centredIn(const Rect& area, Size size) {
    return {area.left + std::max(area.width - size.width, 0) / 2, area.top + std::max(area.height - size.height, 0) / 2,
            size.width, size.height};
}

}  // namespace chromalife::ui
