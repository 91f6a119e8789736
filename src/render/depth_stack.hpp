#pragma once

#include "render/coverage.hpp"
#include "render/passes.hpp"
#include "render/sample_texture.hpp"

namespace chromalife::render {

/// The last generations that were seen, a layer each, for shaders/draw/march.glsl to look into.
///
/// Which samples were alive is kept as bits, 32 layers to a word, so that a ray tests all its way through a column at
/// once. Colours have a texel each, and are read only where a ray ends. Both are rings, so a generation costs one pass
/// however deep the stack is.
class DepthStack {
public:
    /// Of the bits. They hold the greatest depth and the present.
    static constexpr int kSlabs = 9;

    /// Keeps the layers that there are, as far as they overlap these samples and fit this depth.
    /// Throws MachineError if the GPU has no room.
    void layOut(const SampleGrid& grid, const Grid& world, int depth);
    /// Makes `samples` the top layer. That is a new one if `steps` is above 0; below 0, so many are first taken off.
    void record(Passes& passes, const gl::Texture& samples, const LoadedPalette& palette, int steps);
    void forget() { layers_ = 0; }
    DepthStack copy() const;

    /// Including the present.
    int layers() const { return layers_; }
    /// Those of them, from the top, between which no generation was skipped.
    int unbrokenLayers() const { return std::min(unbroken_, layers_); }
    /// Sets the uniforms of shaders/draw/stack.glsl.
    void bindTo(gl::Program& program) const;

private:
    /// Gives `into` new rings with room for so many layers, and copies into them what they have in common with these.
    void remake(const SampleGrid& grid, int capacity, const Reprojection& toOld, DepthStack& into) const;
    int capacity() const { return colours_ ? colours_->layers() : 0; }

    SampleGrid grid_;
    std::optional<gl::Texture> bits_;
    std::optional<gl::Texture> colours_;
    int layers_ = 0;
    int unbroken_ = 0;
    /// Where the top layer is. Older ones follow it, so it moves back with each generation.
    int topBit_ = 0;
    int topColour_ = 0;

    std::optional<gl::Texture> freshBits_;
    std::optional<gl::Texture> freshColours_;
    gl::Blitter blitter_;
};

}  // namespace chromalife::render
