#pragma once

#include <glm/vec4.hpp>
#include <span>

#include "gl/texture.hpp"

namespace chromalife::gl {

/// A list for shaders to read by shaders/common/list.glsl. It lies in the rows of a flat texture, since WebGL 2 has no
/// buffer textures. Making room throws MachineError if the driver has none.
class TexelList {
public:
    /// Items in a row: the width that WebGL 2 promises.
    static constexpr int kAcross = 2048;

    explicit TexelList(std::span<const glm::ivec4> items = {});

    /// What lies beyond these items is undefined. The texture is made anew only if it is too small.
    void assign(std::span<const glm::ivec4> items);
    /// Overwrites some of those that were assigned.
    void update(int first, std::span<const glm::ivec4> items);

    const Texture& texture() const { return texture_; }

private:
    Texture texture_;
};

}  // namespace chromalife::gl
