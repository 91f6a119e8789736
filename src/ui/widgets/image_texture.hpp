#pragma once

#include "formats/images/image.hpp"
#include "gl/texture.hpp"

namespace chromalife::ui {

/// A picture on the GPU, for the overlay to draw. Make and drop it outside a pass, as a Task does: ImGui holds on to
/// its name until the frame has been drawn.
class ImageTexture {
public:
    /// Throws MachineError if the driver has no room for it.
    explicit ImageTexture(const formats::Image& image) : texture_(gl::Texture::flat(gl::kRgba8, image.size)) {
        texture_.upload({0, 0, image.size.width, image.size.height}, 0, image.rgba.data());
    }

    Size size() const { return texture_.size(); }
    GLuint id() const { return texture_.id(); }

private:
    gl::Texture texture_;
};

}  // namespace chromalife::ui
