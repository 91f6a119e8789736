#pragma once

#include <map>
#include <optional>

struct GLFWcursor;
struct GLFWwindow;

namespace chromalife::ui {

/// Gives ImGui's current context the clipboard and the pointer's shapes. ImGui's own GLFW backend makes every shape at
/// the start, which crashes GLFW 3.3 on a Wayland seat that has no pointer.
class ImGuiDesktop {
public:
    ImGuiDesktop();

    /// Shows the shape that the last pass asked for.
    void updatePointer(GLFWwindow* window);
    /// The next update must set the shape, since the window is another or somebody else has set it.
    void forgetPointer() { shown_.reset(); }

private:
    std::optional<int> shown_;           ///< An ImGuiMouseCursor.
    std::map<int, GLFWcursor*> shapes_;  ///< GLFW destroys them when it ends.
};

}  // namespace chromalife::ui
