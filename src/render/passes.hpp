#pragma once

#include <initializer_list>
#include <optional>
#include <string>

#include "gl/device.hpp"

namespace chromalife::render {

/// Runs the passes of shaders/draw, which fill textures a texel at a time: see pass.frag.
///
/// They run as compute shaders on a GPU that has them, since some chips can rasterise on only a few of their cores. In
/// software, storing to an image is slower than drawing.
class Passes {
public:
    explicit Passes(gl::Device& device);

    /// Makes the pass in `file` current, for its uniforms to be set.
    gl::Program& begin(std::string file, gl::Variant variant);
    /// Runs it over targets of one size, which are then ready to be fetched. It may change the bound framebuffer.
    void fill(std::initializer_list<const gl::Texture*> targets);
    /// Call between filling a texture and copying it, or making its mipmaps.
    void beforeCopying() const;
    gl::Texture copyOf(const gl::Texture& source);
    const gl::Capabilities& capabilities() const { return device_->capabilities(); }

private:
    gl::Device* device_;
    bool computes_;
    gl::Framebuffer framebuffer_;
    gl::Program* program_ = nullptr;
};

/// Makes the texture, with undefined content, unless it is there in that format and size.
gl::Texture& ensure(std::optional<gl::Texture>& texture, gl::TexelFormat format, Size size);

inline glm::vec2 vectorOf(Size size) {
    return {size.width, size.height};
}

inline Size shrunk(Size size, int side) {
    return {ceilDiv(size.width, side), ceilDiv(size.height, side)};
}

/// In linear light.
glm::vec3 uniformOf(std::uint32_t rgb);

inline Point lastTexelOf(const gl::Texture& texture) {
    return {texture.size().width - 1, texture.size().height - 1};
}

}  // namespace chromalife::render
