#include "ui/shell/hidden_window.hpp"

#include <GLFW/glfw3.h>

#include "ui/shell/window.hpp"

namespace chromalife::ui {

std::shared_ptr<gl::Device> deviceOfHiddenWindow() {
    struct Owner {
        Window window{{.size = {64, 64}, .shown = false}};
        gl::Device device{glfwGetProcAddress};
    };
    const auto owner = std::make_shared<Owner>();
    return {owner, &owner->device};
}

}  // namespace chromalife::ui
