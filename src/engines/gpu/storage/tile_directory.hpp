#pragma once

#include "gl/texture.hpp"
#include "gpu/storage/tile_pool.hpp"

namespace chromalife::gpu {

/// The GPU's copy of where a pool's tiles lie, and who their neighbours are: see shaders/storage/plane.glsl.
class TileDirectory {
public:
    TileDirectory();

    /// Sends what has changed in the pool, whose atlas has `capacity` slots. Returns whether anything has.
    bool update(TilePool& pool, int capacity);
    /// Sends all of it.
    void replace(const TilePool& pool, int capacity);
    const gl::Texture& texture() const { return texture_; }

private:
    gl::Buffer buffer_;
    gl::Texture texture_;
    int capacity_ = 0;
};

}  // namespace chromalife::gpu
