#include "ui/run_window.hpp"

#include <GLFW/glfw3.h>

#include "ui/window.hpp"

namespace chromalife::ui {

void runWindow(WindowOptions options) {
    Window window({options.size.value_or(Size{1280, 720}), !options.size, options.monitor, options.fullscreen});
    gl::Device device(glfwGetProcAddress);
    const app::Engines engines(&device, options.engine);
    const auto viewport = [&] {
        const Size size = window.framebufferSize();
        return app::command::SetViewport{size, {0, 0, size.width, size.height}};
    };
    app::Session session(engines, std::move(options.launch), {}, viewport(), {});
    render::Renderer renderer(device);
    for (double last = app::secondsNow(); !window.closing(); window.pump(0)) {
        window.events().clear();
        session.execute(viewport());
        const double now = app::secondsNow();
        session.advance({.elapsedSeconds = now - std::exchange(last, now)});
        renderer.draw(session.world().subject(), session.picture(), 0, session.phase());
        window.swap();
    }
    session.settle();
}

std::vector<std::string> describeMonitors() {
    return Display().describeMonitors();
}

}  // namespace chromalife::ui
