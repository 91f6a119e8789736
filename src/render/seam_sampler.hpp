#pragma once

#include <optional>

#include "render/picture.hpp"
#include "render/sample_texture.hpp"

namespace chromalife::render {

/// Has a world sampled into a texture, in pieces if the samples run over its edge and on into a copy of it.
class SeamSampler {
public:
    void sample(const Subject& subject, const SampleGrid& grid, const LoadedPalette& palette, gl::Texture& target);

private:
    std::optional<gl::Texture> piece_;
    gl::Blitter blitter_;
};

}  // namespace chromalife::render
