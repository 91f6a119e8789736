#include "ui/window/desktop/hidden_window.hpp"

#include "ui/window/desktop/desktop_window.hpp"

namespace chromalife::ui {

std::shared_ptr<gl::Device> deviceOfHiddenWindow() {
    struct Owner {
        DesktopWindow window{{.size = {64, 64}, .shown = false}};
        gl::Device device{window.glLoader()};
    };
    const auto owner = std::make_shared<Owner>();
    return {owner, &owner->device};
}

}  // namespace chromalife::ui
