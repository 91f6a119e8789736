#pragma once

#include "render/passes.hpp"

namespace chromalife::render {

/// All the light between the cells, their trails and their glow, and the shading of solid areas, in one texture.
///
///   cells -> shrink.glsl -> blur.glsl (twice or thrice) -> surroundings.glsl -> haze.glsl
///
/// The last pass runs at the haze's resolution, and the others at half of that.
class Haze {
public:
    struct Settings {
        int side = 1;        ///< Samples to a texel, each way: a power of two.
        float wideGlow = 0;  ///< The share of the cells' light that spreads far.
        float boost = 0;     ///< The strength of the halo round lone objects.
        float relief = 0;
        float whiteness = 0;  ///< Of the palette.
        bool hexagonal = false;
        Size period;  ///< Where it is not 0, light that leaves by one edge comes in at the other.
    };

    /// The textures are the targets of shaders/draw/light.glsl.
    void gather(Passes& passes, const gl::Texture& cells, const gl::Texture& sharpHaze, const Settings& settings);

    /// Square roots of light, and half of what the cells are to be multiplied by. These two need an earlier gather().
    const gl::Texture& texture() const { return *haze_; }
    /// The texture's coordinates for each sample.
    glm::vec2 scale() const { return 1.0F / (vectorOf(haze_->size()) * static_cast<float>(side_)); }

private:
    void spreadGlow(Passes& passes, const gl::Texture& cells, const Settings& settings);

    std::optional<gl::Texture> glow_;
    std::optional<gl::Texture> spareGlow_;
    std::optional<gl::Texture> surroundings_;
    std::optional<gl::Texture> haze_;
    int side_ = 1;
};

}  // namespace chromalife::render
