#include "ui/shell/gui.hpp"

#include <cstdlib>
#include <utility>

#include "ui/shell/scaling.hpp"
#include "ui/widgets/theme.hpp"

namespace chromalife::ui {
namespace {

constexpr int kButtons = 3;
const glm::dvec2 kNowhere(-FLT_MAX, -FLT_MAX);

ImVec2 toImGui(glm::dvec2 vector) {
    return {static_cast<float>(vector.x), static_cast<float>(vector.y)};
}

/// The innermost under the pointer, or null.
ImGuiWindow* scrollingWindow() {
    ImGuiWindow* window = GImGui->HoveredWindow;
    while (window != nullptr && window->ScrollMax.y <= 0)
        window = (window->Flags & ImGuiWindowFlags_ChildWindow) != 0 ? window->ParentWindow : nullptr;
    return window;
}

PointerShape shapeOf(ImGuiMouseCursor cursor) {
    switch (cursor) {
        case ImGuiMouseCursor_None: return PointerShape::Hidden;
        case ImGuiMouseCursor_TextInput: return PointerShape::Text;
        case ImGuiMouseCursor_Hand: return PointerShape::Hand;
        case ImGuiMouseCursor_ResizeEW: return PointerShape::ResizeAcross;
        case ImGuiMouseCursor_ResizeNS: return PointerShape::ResizeDown;
        default: return PointerShape::Arrow;
    }
}

}  // namespace

Gui::Gui(Window& window) : window_(&window), pointer_(kNowhere) {
    IMGUI_CHECKVERSION();
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    // A blinking cursor would keep a paused window drawing.
    io.ConfigInputTextCursorBlink = false;
    compat::takeEventsAsGiven(io);
    compat::mapKeys(io);
    io.UserData = this;
    compat::useClipboard(
        [](auto* /*context*/) {
            Gui& gui = *static_cast<Gui*>(ImGui::GetIO().UserData);
            gui.pasted_ = gui.window_->clipboard();
            return gui.pasted_.c_str();
        },
        [](auto* /*context*/, const char* text) {
            static_cast<Gui*>(ImGui::GetIO().UserData)->window_->setClipboard(text);
        });
    if (const char* file = std::getenv("CHROMALIFE_CONTROLS"); file != nullptr && *file != 0) controls_.emplace(file);
    ImGui_ImplOpenGL3_Init(window.glslVersion());
    beginFrame();
}

Gui::~Gui() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

void Gui::moveTo(Window& window) {
    window_ = &window;
    pointer_ = kNowhere;
    buttons_ = 0;
    closePopups();
    beginFrame();
}

void Gui::beginFrame() {
    const Size size = window_->framebufferSize();
    const Form form = formOf(size, window_->contentScale(), window_->touchScreen());
    const float scale = overlayScale(size, window_->contentScale(), form);
    if (std::exchange(scale_, scale) != scale) applyTheme(scale);
    setForm(form);
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::GetIO().DisplaySize = toImGui({size.width, size.height});
    ImGui::GetIO().DisplayFramebufferScale = {1, 1};
}

void Gui::pass(double elapsedSeconds, const std::function<void()>& build) {
    ImGuiIO& io = ImGui::GetIO();
    io.DeltaTime = std::max(static_cast<float>(elapsedSeconds), 1e-5F);
    compat::setPointer(io, toImGui(pointer_));
    for (int button = 0; button < kButtons; ++button) compat::setButton(io, button, (buttons_ >> button & 1U) != 0);
    ImGui::NewFrame();
    if (controls_) controls_->beginPass();
    build();
    ImGui::EndFrame();
}

void Gui::draw() {
    if (shapesPointer_) window_->showPointer(shapeOf(ImGui::GetMouseCursor()));
    window_->expectText(typing());
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    if (controls_) controls_->write();
}

void Gui::give(const input::Key& key) {
    compat::setModifiers(ImGui::GetIO(), key.modifiers);
    const ImGuiKey known = compat::widgetKey(key.code);
    if (known != ImGuiKey_COUNT) compat::setKey(ImGui::GetIO(), known, key.down);
}

void Gui::give(const input::Character& character) {
    ImGui::GetIO().AddInputCharacter(character.codePoint);
}

void Gui::give(input::Leave /*leave*/) {
    // A drag goes on outside the window.
    if (buttons_ == 0) pointer_ = kNowhere;
}

void Gui::give(const input::Button& button) {
    if (button.button >= kButtons) return;
    compat::setModifiers(ImGui::GetIO(), button.modifiers);
    const unsigned int bit = 1U << button.button;
    buttons_ = button.down ? buttons_ | bit : buttons_ & ~bit;
}

void Gui::give(const input::Wheel& wheel) {
    compat::turnWheel(ImGui::GetIO(), toImGui(wheel.notches));
}

void Gui::scroll(double pixelsDown) {
    if (ImGuiWindow* window = scrollingWindow())
        ImGui::SetScrollY(window, window->Scroll.y - static_cast<float>(pixelsDown));
}

bool Gui::canScroll() const {
    return scrollingWindow() != nullptr;
}

bool Gui::wantsPointer() const {
    return ImGui::GetIO().WantCaptureMouse;
}

bool Gui::typing() const {
    return ImGui::GetIO().WantTextInput;
}

bool Gui::navigating() const {
    return (ImGui::GetIO().ConfigFlags & ImGuiConfigFlags_NavEnableKeyboard) != 0;
}

void Gui::setNavigating(bool navigating) {
    ImGuiConfigFlags& flags = ImGui::GetIO().ConfigFlags;
    flags = navigating ? flags | ImGuiConfigFlags_NavEnableKeyboard : flags & ~ImGuiConfigFlags_NavEnableKeyboard;
    if (!navigating) ImGui::ClearActiveID();
    compat::showKeyboardFocus(navigating);
}

bool Gui::navigatesWith(const input::Key& key) const {
    const bool letter = key.code >= GLFW_KEY_A && key.code <= GLFW_KEY_Z;
    return navigating() && !letter && key.code != GLFW_KEY_ESCAPE && compat::widgetKey(key.code) != ImGuiKey_COUNT;
}

bool Gui::closePopups() {
    if (GImGui->OpenPopupStack.empty()) return false;
    ImGui::ClosePopupToLevel(0, true);
    return true;
}

}  // namespace chromalife::ui
