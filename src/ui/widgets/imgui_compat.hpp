// Dear ImGui, from 1.86 to 1.92. Include it through this header, which holds every test of its version.
#pragma once

#define IMGUI_DEFINE_MATH_OPERATORS
#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <cstdint>

namespace chromalife::ui::compat {

/// The keys that widgets answer to, apart from the modifiers. ImGuiKey_COUNT stands for any other.
inline ImGuiKey widgetKey(int glfwKey) {
    switch (glfwKey) {
        case GLFW_KEY_TAB: return ImGuiKey_Tab;
        case GLFW_KEY_LEFT: return ImGuiKey_LeftArrow;
        case GLFW_KEY_RIGHT: return ImGuiKey_RightArrow;
        case GLFW_KEY_UP: return ImGuiKey_UpArrow;
        case GLFW_KEY_DOWN: return ImGuiKey_DownArrow;
        case GLFW_KEY_PAGE_UP: return ImGuiKey_PageUp;
        case GLFW_KEY_PAGE_DOWN: return ImGuiKey_PageDown;
        case GLFW_KEY_HOME: return ImGuiKey_Home;
        case GLFW_KEY_END: return ImGuiKey_End;
        case GLFW_KEY_INSERT: return ImGuiKey_Insert;
        case GLFW_KEY_DELETE: return ImGuiKey_Delete;
        case GLFW_KEY_BACKSPACE: return ImGuiKey_Backspace;
        case GLFW_KEY_SPACE: return ImGuiKey_Space;
        case GLFW_KEY_ENTER:
        case GLFW_KEY_KP_ENTER: return ImGuiKey_Enter;
        case GLFW_KEY_ESCAPE: return ImGuiKey_Escape;
        case GLFW_KEY_A: return ImGuiKey_A;
        case GLFW_KEY_C: return ImGuiKey_C;
        case GLFW_KEY_V: return ImGuiKey_V;
        case GLFW_KEY_X: return ImGuiKey_X;
        case GLFW_KEY_Y: return ImGuiKey_Y;
        case GLFW_KEY_Z: return ImGuiKey_Z;
        default: return ImGuiKey_COUNT;
    }
}

// Input. Before 1.87 there is no queue of events, only the present state.
#if IMGUI_VERSION_NUM >= 18700
inline void mapKeys(ImGuiIO& /*io*/) {}
inline void takeEventsAsGiven(ImGuiIO& io) {
    io.ConfigInputTrickleEventQueue = false;
}
inline void setPointer(ImGuiIO& io, ImVec2 position) {
    io.AddMousePosEvent(position.x, position.y);
}
inline void setButton(ImGuiIO& io, int button, bool down) {
    io.AddMouseButtonEvent(button, down);
}
inline void turnWheel(ImGuiIO& io, ImVec2 notches) {
    io.AddMouseWheelEvent(notches.x, notches.y);
}
inline void setKey(ImGuiIO& io, ImGuiKey key, bool down) {
    io.AddKeyEvent(key, down);
}
inline bool keyPressed(ImGuiKey key) {
    return ImGui::IsKeyPressed(key, false);
}
#else
/// It knows keys only by numbers that the backend chooses.
inline void mapKeys(ImGuiIO& io) {
    for (int key = 0; key < ImGuiKey_COUNT; ++key) io.KeyMap[key] = key;
}
inline void takeEventsAsGiven(ImGuiIO& /*io*/) {}
inline void setPointer(ImGuiIO& io, ImVec2 position) {
    io.MousePos = position;
}
inline void setButton(ImGuiIO& io, int button, bool down) {
    io.MouseDown[button] = down;
}
inline void turnWheel(ImGuiIO& io, ImVec2 notches) {
    io.MouseWheelH += notches.x;
    io.MouseWheel += notches.y;
}
inline void setKey(ImGuiIO& io, ImGuiKey key, bool down) {
    io.KeysDown[io.KeyMap[key]] = down;
}
inline bool keyPressed(ImGuiKey key) {
    return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key), false);
}
#endif

/// Each takes a pointer first, whose type differs.
inline void useClipboard(auto paste, auto copy) {
#if IMGUI_VERSION_NUM >= 19110
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = paste;
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = copy;
#else
    ImGui::GetIO().GetClipboardTextFn = paste;
    ImGui::GetIO().SetClipboardTextFn = copy;
#endif
}

inline void setModifiers(ImGuiIO& io, int glfwModifiers) {
    const auto held = [&](int bit) { return (glfwModifiers & bit) != 0; };
#if IMGUI_VERSION_NUM >= 18900
    io.AddKeyEvent(ImGuiMod_Ctrl, held(GLFW_MOD_CONTROL));
    io.AddKeyEvent(ImGuiMod_Shift, held(GLFW_MOD_SHIFT));
    io.AddKeyEvent(ImGuiMod_Alt, held(GLFW_MOD_ALT));
    io.AddKeyEvent(ImGuiMod_Super, held(GLFW_MOD_SUPER));
#elif IMGUI_VERSION_NUM >= 18700
    io.AddKeyEvent(ImGuiKey_ModCtrl, held(GLFW_MOD_CONTROL));
    io.AddKeyEvent(ImGuiKey_ModShift, held(GLFW_MOD_SHIFT));
    io.AddKeyEvent(ImGuiKey_ModAlt, held(GLFW_MOD_ALT));
    io.AddKeyEvent(ImGuiKey_ModSuper, held(GLFW_MOD_SUPER));
#else
    io.KeyCtrl = held(GLFW_MOD_CONTROL);
    io.KeyShift = held(GLFW_MOD_SHIFT);
    io.KeyAlt = held(GLFW_MOD_ALT);
    io.KeySuper = held(GLFW_MOD_SUPER);
#endif
}

/// Shows or hides the ring around the widget that has the keyboard.
inline void showKeyboardFocus(bool shown) {
#if IMGUI_VERSION_NUM >= 19140
    ImGui::SetNavCursorVisible(shown);
#else
    GImGui->NavDisableHighlight = !shown;
#endif
}

#if IMGUI_VERSION_NUM >= 19140
inline constexpr ImGuiCol kFocusRingColour = ImGuiCol_NavCursor;
#else
inline constexpr ImGuiCol kFocusRingColour = ImGuiCol_NavHighlight;
#endif

// Fonts. From 1.92 the backend keeps the atlas up to date by itself.
#if IMGUI_VERSION_NUM >= 19200
inline void pushFont(ImFont* font) {
    ImGui::PushFont(font, font->LegacySize);
}
inline void fontsChanged() {}
#else
inline void pushFont(ImFont* font) {
    ImGui::PushFont(font);
}
/// Only the font texture is made again: 1.86 forgets the sizes of its buffers when it destroys all its objects.
inline void fontsChanged() {
    ImGui_ImplOpenGL3_NewFrame();  // Makes those objects, the first time.
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
}
#endif

/// Whether the widgets that are being made are greyed out.
inline bool disabled() {
    return (GImGui->CurrentItemFlags & ImGuiItemFlags_Disabled) != 0;
}

inline ImTextureID textureId(unsigned int glName) {
    // It is a pointer in some versions and an integer in others, and only this kind of cast makes both.
    return (ImTextureID) static_cast<std::intptr_t>(glName);
}

inline void strokePath(ImDrawList& draw, ImU32 colour, float thickness, bool closed = false) {
    const ImDrawFlags flags = closed ? ImDrawFlags_Closed : ImDrawFlags_None;
#if IMGUI_VERSION_NUM >= 19280
    draw.PathStroke(colour, thickness, flags);
#else
    draw.PathStroke(colour, flags, thickness);
#endif
}

/// A padded, scrolling region whose widgets the keyboard reaches as if they were its parent's.
inline void beginRegion(const char* id, ImVec2 size) {
#if IMGUI_VERSION_NUM >= 19090
    ImGui::BeginChild(id, size, ImGuiChildFlags_NavFlattened | ImGuiChildFlags_AlwaysUseWindowPadding);
#else
    ImGui::BeginChild(id, size, false, ImGuiWindowFlags_NavFlattened | ImGuiWindowFlags_AlwaysUseWindowPadding);
#endif
}

}  // namespace chromalife::ui::compat
