#pragma once

#include "render/passes.hpp"

namespace chromalife::render {

/// All the light between the cells: their trails and their glow, in one texture.
///
///   cells -> shrink.glsl -> blur.glsl (twice or thrice) -> remoteness.glsl (zoomed out) -> haze.glsl
///
/// The last pass runs at the haze's resolution, and the others at half of that.
class Haze {
public:
    struct Settings {
        int side = 1;        ///< Samples to a texel, each way: a power of two.
        float wideGlow = 0;  ///< The share of the cells' light that spreads far.
        float boost = 0;     ///< The strength of the halo round lone objects.
        bool hexagonal = false;
    };

    /// The textures are the targets of shaders/draw/light.glsl.
    void gather(Passes& passes, const gl::Texture& cells, const gl::Texture& sharpHaze, const Settings& settings);

    /// Square roots of light. These two need an earlier gather().
    const gl::Texture& texture() const { return *haze_; }
    /// The texture's coordinates for each sample.
    glm::vec2 scale() const { return 1.0F / (vectorOf(haze_->size()) * static_cast<float>(side_)); }

private:
    void spreadGlow(Passes& passes, const gl::Texture& cells, const Settings& settings);

    std::optional<gl::Texture> glow_;
    std::optional<gl::Texture> spareGlow_;
    std::optional<gl::Texture> haze_;
    int side_ = 1;
};

}  // namespace chromalife::render
