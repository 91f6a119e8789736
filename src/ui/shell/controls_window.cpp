#include "ui/shell/controls_window.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace chromalife::ui {
namespace {

constexpr Size kControlsWindowSize{1180, 680};
/// A little lighter than a dark picture, whose edge then shows, and darker than a card.
constexpr std::array kAroundPreview{0.05F, 0.055F, 0.07F, 1.0F};

/// What the GPU is given in that window's context from now on comes after all that it has been given in this one.
void continueIn(const Window& window) {
    GLsync done = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    glFlush();
    window.makeCurrent();
    glWaitSync(done, 0, GL_TIMEOUT_IGNORED);
    glDeleteSync(done);
}

}  // namespace

ControlsWindow::ControlsWindow(Window& picture, std::optional<int> monitor, std::optional<int> avoids)
    : picture_(picture),
      window_(openWindow({.size = kControlsWindowSize,
                          .adapts = true,
                          .monitor = monitor,
                          .avoids = avoids,
                          .title = "Chromalife controls"},
                         &picture)) {}

void ControlsWindow::capture(Size size, const std::function<void(GLuint)>& paint) {
    if (!frame_ || frame_->size() != size) frame_ = gl::Texture::flat(gl::kRgba8, size);
    framebuffer_.drawTo({&*frame_});
    paint(framebuffer_.id());
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.id());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, size.width, size.height, 0, 0, size.width, size.height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void ControlsWindow::present(const Rect& preview, const std::function<void()>& drawOverlay) {
    if (!frame_ || window_->hidden()) return;
    // A copy to less than half the size would skip pixels, and small cells would flicker.
    const auto shrinks = static_cast<unsigned int>(std::max(frame_->size().width / std::max(preview.width, 1), 1));
    const int level = static_cast<int>(std::bit_width(shrinks)) - 1;
    if (level > 0) frame_->makeMipmaps();

    continueIn(*window_);
    try {
        glClearBufferfv(GL_COLOR, 0, kAroundPreview.data());
        drawPreview(preview, level);
        drawOverlay();
    } catch (...) {
        picture_.makeCurrent();
        throw;
    }
    window_->swap();
    continueIn(picture_);
}

void ControlsWindow::drawPreview(const Rect& area, int level) const {
    const gl::FramebufferHandle reader;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, reader.id());
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, frame_->id(), level);
    const int height = window_->framebufferSize().height;
    glBlitFramebuffer(0, 0, std::max(frame_->size().width >> level, 1), std::max(frame_->size().height >> level, 1),
                      area.left, height - area.bottom(), area.right(), height - area.top, GL_COLOR_BUFFER_BIT,
                      GL_LINEAR);
}

}  // namespace chromalife::ui
