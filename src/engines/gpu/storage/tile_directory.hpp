#pragma once

#include "gl/device.hpp"
#include "gl/texel_list.hpp"
#include "gpu/storage/tile_pool.hpp"

namespace chromalife::gpu {

/// The GPU's copy of where a pool's tiles lie, and who their neighbours are: see shaders/storage/plane.glsl.
class TileDirectory {
public:
    /// Whether the device has a texture tall enough for the directory of so many slots.
    static bool fits(int capacity, const gl::Capabilities& device);

    /// Sends what has changed in the pool, whose atlas has `capacity` slots. Returns whether anything has.
    bool update(TilePool& pool, int capacity);
    /// Sends all of it.
    void replace(const TilePool& pool, int capacity);
    const gl::Texture& texture() const { return list_.texture(); }

private:
    gl::TexelList list_;
    int capacity_ = 0;
};

}  // namespace chromalife::gpu
