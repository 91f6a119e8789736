#pragma once

#include "core/samples.hpp"
#include "gl/texture.hpp"
#include "render/palette.hpp"

namespace chromalife::render {

/// A palette in the forms that each kind of engine can use.
class LoadedPalette {
public:
    explicit LoadedPalette(const Palette& palette);

    const Palette& source() const { return source_; }
    const PaletteTable& table() const { return table_; }
    /// The most that a colour's weakest channel is of its strongest: near 0 for a vivid palette, near 1 for greys.
    float whiteness() const { return whiteness_; }
    /// For shaders/draw/palette.glsl.
    const gl::Texture& texture() const { return texture_; }

private:
    Palette source_;
    PaletteTable table_;
    gl::Texture texture_;
    float whiteness_ = 0;
};

/// Lends an engine a texture to put its samples in.
class SampleTexture final : public SampleTarget {
public:
    /// The smallest that holds the grid's samples.
    static gl::TexelFormat formatFor(const SampleGrid& grid);

    SampleTexture(gl::Texture& texture, const LoadedPalette& palette) : texture_(&texture), palette_(&palette) {}

    LinearRgb lightOf(Colour colour) const override { return palette_->table().lightOf(colour); }
    void write(std::span<const CellSample> samples) override { upload(samples.data()); }
    void write(std::span<const LightSample> samples) override { upload(samples.data()); }
    const gl::Texture& palette() const override { return palette_->texture(); }
    const gl::Texture& texture() const override { return *texture_; }

private:
    void upload(const void* samples);

    gl::Texture* texture_;
    const LoadedPalette* palette_;
};

}  // namespace chromalife::render
