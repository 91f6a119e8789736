#include "ui/window/desktop/event_queue.hpp"

#include <GLFW/glfw3.h>

#include "core/geometry.hpp"
#include "platform/file_io.hpp"

namespace chromalife::ui {
namespace {

/// GLFW names keys by their place on a US keyboard. Layouts without Latin letters keep those places.
int followLayout(int key, int scancode) {
    if (key < GLFW_KEY_APOSTROPHE || key > GLFW_KEY_WORLD_2) return key;
    const char* name = glfwGetKeyName(key, scancode);
    if (name == nullptr || name[0] == '\0' || name[1] != '\0') return key;
    if (name[0] >= 'a' && name[0] <= 'z') return GLFW_KEY_A + (name[0] - 'a');
    if (name[0] >= 'A' && name[0] <= 'Z') return GLFW_KEY_A + (name[0] - 'A');
    return key >= GLFW_KEY_A && key <= GLFW_KEY_Z ? GLFW_KEY_UNKNOWN : key;
}

/// X11 reports the modifiers as they were before the key moved, even if it is one of them.
int modifiersAfter(int key, bool down, int modifiers) {
    if (key < GLFW_KEY_LEFT_SHIFT || key > GLFW_KEY_RIGHT_SUPER) return modifiers;
    constexpr int kBits[] = {GLFW_MOD_SHIFT, GLFW_MOD_CONTROL, GLFW_MOD_ALT, GLFW_MOD_SUPER};
    const int bit = kBits[(key - GLFW_KEY_LEFT_SHIFT) % 4];
    return down ? modifiers | bit : modifiers & ~bit;
}

bool isOfMouse(const InputEvent& event) {
    return std::holds_alternative<input::Move>(event) || std::holds_alternative<input::Leave>(event) ||
           std::holds_alternative<input::Button>(event) || std::holds_alternative<input::Wheel>(event);
}

EventQueue& queueOf(GLFWwindow* window) {
    return *static_cast<EventQueue*>(glfwGetWindowUserPointer(window));
}

}  // namespace

double pixelsPerUnit(GLFWwindow* window) {
    Size units;
    Size pixels;
    glfwGetWindowSize(window, &units.width, &units.height);
    glfwGetFramebufferSize(window, &pixels.width, &pixels.height);
    return units.width > 0 && pixels.width > 0 ? static_cast<double>(pixels.width) / units.width : 1;
}

EventQueue::~EventQueue() {
    target_->heedMouse(true);
}

void EventQueue::forwardTo(EventQueue& other) {
    target_ = &other;
    other.heedMouse(false);
}

void EventQueue::add(InputEvent event) {
    if (heedsMouse_ || !isOfMouse(event)) target_->events_.push_back(std::move(event));
}

void EventQueue::heedMouse(bool heeds) {
    heedsMouse_ = heeds;
    std::erase_if(events_, isOfMouse);  // Those that wait are in the pixels of the window that had the mouse before.
}

void EventQueue::listenTo(GLFWwindow* handle) {
    glfwSetWindowUserPointer(handle, this);
    glfwSetKeyCallback(handle, [](GLFWwindow* window, int key, int scancode, int action, int modifiers) {
        const bool down = action != GLFW_RELEASE;
        queueOf(window).add(
            input::Key{followLayout(key, scancode), modifiersAfter(key, down, modifiers), down, action == GLFW_REPEAT});
    });
    glfwSetCharCallback(
        handle, [](GLFWwindow* window, unsigned int codePoint) { queueOf(window).add(input::Character{codePoint}); });
    glfwSetCursorPosCallback(handle, [](GLFWwindow* window, double x, double y) {
        queueOf(window).add(input::Move{glm::dvec2(x, y) * pixelsPerUnit(window)});
    });
    glfwSetCursorEnterCallback(handle, [](GLFWwindow* window, int entered) {
        if (entered == GLFW_FALSE) queueOf(window).add(input::Leave{});
    });
    glfwSetMouseButtonCallback(handle, [](GLFWwindow* window, int button, int action, int modifiers) {
        queueOf(window).add(input::Button{button, modifiers, action == GLFW_PRESS});
    });
    glfwSetScrollCallback(handle, [](GLFWwindow* window, double x, double y) {
        queueOf(window).add(input::Wheel{{x, y}});
    });
    glfwSetDropCallback(handle, [](GLFWwindow* window, int count, const char** paths) {
        if (count > 0) queueOf(window).add(input::Drop{platform::pathFromUtf8(paths[0])});
    });
    glfwSetWindowRefreshCallback(handle, [](GLFWwindow* window) { queueOf(window).damaged_ = true; });
    glfwSetFramebufferSizeCallback(handle, [](GLFWwindow* window, int, int) { queueOf(window).damaged_ = true; });
    glfwSetWindowContentScaleCallback(handle,
                                      [](GLFWwindow* window, float, float) { queueOf(window).damaged_ = true; });
    glfwSetWindowPosCallback(handle, [](GLFWwindow* window, int, int) { queueOf(window).damaged_ = true; });

    // A pointer that already rests on the window has not moved, but may click.
    glm::dvec2 pointer;
    glfwGetCursorPos(handle, &pointer.x, &pointer.y);
    add(input::Move{pointer * pixelsPerUnit(handle)});
}

}  // namespace chromalife::ui
