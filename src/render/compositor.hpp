#pragma once

#include "render/depth_stack.hpp"
#include "render/lighting.hpp"
#include "render/picture.hpp"

namespace chromalife::render {

/// The passes that run for pixels, and not for samples: march.glsl looks into the past, and compose.frag lays the
/// present over it.
class Compositor {
public:
    struct Layers {
        const Picture& picture;
        const Grid& world;
        const Lighting& lighting;
        const DepthStack* past;  ///< Null without depth.
        float phase;
    };

    explicit Compositor(gl::Device& device) : device_(&device) {}

    void lightChanged() {
        distantStale_ = true;
        marched_.reset();
    }
    void draw(Passes& passes, const Layers& layers, GLuint framebuffer);

private:
    const gl::Texture& march(Passes& passes, const Layers& layers, const Coverage& coverage);
    const gl::Texture& distantLight(Passes& passes, const gl::Texture& cells);

    gl::Device* device_;
    std::optional<gl::Texture> rays_;
    std::optional<Picture> marched_;  ///< What they were cast for, while the world and the light stay as they were.
    /// The cells' light as mipmaps, for where a tilted view has several samples to a pixel.
    std::optional<gl::Texture> distant_;
    bool distantStale_ = true;
};

}  // namespace chromalife::render
