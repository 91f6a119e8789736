#include "ui/shell/imgui_desktop.hpp"

#include "ui/widgets/imgui_compat.hpp"

namespace chromalife::ui {
namespace {

/// 0 stands for the desktop's own arrow.
int glfwShapeOf(ImGuiMouseCursor shape) {
    switch (shape) {
        case ImGuiMouseCursor_TextInput: return GLFW_IBEAM_CURSOR;
        case ImGuiMouseCursor_Hand: return GLFW_HAND_CURSOR;
        case ImGuiMouseCursor_ResizeEW: return GLFW_HRESIZE_CURSOR;
        case ImGuiMouseCursor_ResizeNS: return GLFW_VRESIZE_CURSOR;
        default: return 0;
    }
}

}  // namespace

ImGuiDesktop::ImGuiDesktop() {
    const auto paste = [](auto* /*context*/) { return glfwGetClipboardString(nullptr); };
    const auto copy = [](auto* /*context*/, const char* text) { glfwSetClipboardString(nullptr, text); };
#if IMGUI_VERSION_NUM >= 19110
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = paste;
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = copy;
#else
    ImGui::GetIO().GetClipboardTextFn = paste;
    ImGui::GetIO().SetClipboardTextFn = copy;
#endif
#if IMGUI_VERSION_NUM < 18700
    // It knows keys only by numbers that the backend chooses.
    for (int key = 0; key < ImGuiKey_COUNT; ++key) ImGui::GetIO().KeyMap[key] = key;
#endif
}

void ImGuiDesktop::updatePointer(GLFWwindow* window) {
    const ImGuiMouseCursor wanted = ImGui::GetMouseCursor();
    if (wanted == shown_) return;
    shown_ = wanted;
    const int shape = glfwShapeOf(wanted);
    GLFWcursor*& cursor = shapes_[shape];
    if (cursor == nullptr && shape != 0) cursor = glfwCreateStandardCursor(shape);
    glfwSetCursor(window, cursor);
    glfwSetInputMode(window, GLFW_CURSOR, wanted == ImGuiMouseCursor_None ? GLFW_CURSOR_HIDDEN : GLFW_CURSOR_NORMAL);
}

}  // namespace chromalife::ui
