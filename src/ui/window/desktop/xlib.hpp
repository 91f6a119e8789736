// Xlib, where there is one. Its macros and names collide with ours, so only the files of this folder include it.
#pragma once

#if CHROMALIFE_HAS_XLIB && !defined(__APPLE__) && !defined(_WIN32)
#define CHROMALIFE_X11 1
#else
#define CHROMALIFE_X11 0
#endif

#if CHROMALIFE_X11
#include <X11/Xatom.h>
#include <X11/Xlib.h>

struct GLFWwindow;

// Weak, since a GLFW that was built for Wayland alone has neither.
extern "C" {
[[gnu::weak]] Display* glfwGetX11Display();
[[gnu::weak]] Window glfwGetX11Window(GLFWwindow* window);
}

namespace chromalife::ui::x11 {

/// GLFW's connection, or null if that does not run on X11.
inline ::Display* glfwDisplay() {
    return glfwGetX11Display != nullptr ? glfwGetX11Display() : nullptr;
}

}  // namespace chromalife::ui::x11
#endif
