// What GLFW leaves out of fullscreen on X11. Elsewhere each answer is no, and nothing is done.
#pragma once

#include "core/geometry.hpp"

struct GLFWwindow;

namespace chromalife::ui::x11 {

bool inUse();
/// Whether the window manager can be told which monitors a fullscreen window covers.
bool managerSpansMonitors();
/// Tells it that this one, which is fullscreen, covers them all.
void spanMonitors(GLFWwindow* window);
/// A manager that cannot be told, such as Openbox, fills whichever monitor a window is on. This moves it there.
void bringToMonitor(GLFWwindow* window, const Rect& monitor);
/// Keeps `window` over `under` even while that is fullscreen, as a dialog of its would be. Null undoes it.
void keepOver(GLFWwindow* window, GLFWwindow* under);

}  // namespace chromalife::ui::x11
