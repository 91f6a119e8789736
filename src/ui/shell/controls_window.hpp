#pragma once

#include <functional>
#include <optional>

#include "gl/texture.hpp"
#include "ui/window/window.hpp"

namespace chromalife::ui {

/// A second window, for the overlay and a preview. While it is open the picture is drawn into a texture, of which both
/// windows get a copy. The picture's context is current before and after each call.
class ControlsWindow {
public:
    /// Throws as Window does.
    ControlsWindow(Window& picture, std::optional<int> monitor, std::optional<int> avoids);

    Window& window() { return *window_; }
    const Window& window() const { return *window_; }

    /// Has `paint` draw the picture into a framebuffer of this size, and copies that to the picture's window.
    void capture(Size size, const std::function<void(GLuint framebuffer)>& paint);
    /// Shows that picture in `preview`, under what `drawOverlay` draws. It waits neither for the GPU nor for vsync.
    void present(const Rect& preview, const std::function<void()>& drawOverlay);

private:
    void drawPreview(const Rect& area, int level) const;

    const Window& picture_;
    std::unique_ptr<Window> window_;
    gl::Framebuffer framebuffer_;  ///< Of the picture's context: contexts share textures, but not these.
    std::optional<gl::Texture> frame_;
};

}  // namespace chromalife::ui
