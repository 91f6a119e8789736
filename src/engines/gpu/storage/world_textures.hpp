#pragma once

#include <vector>

#include "core/cell_map.hpp"
#include "core/laws.hpp"
#include "gpu/jobs/job.hpp"

namespace chromalife::gpu {

/// The shapes of one world's textures. A cell's *home* is its place in the picture of colours.
struct TextureLayout {
    gl::TexelFormat cellFormat;
    PageLayout cells;
    PageLayout colours;

    int cellsPerTexel() const { return cellFormat.bytes * 8; }
    std::uint64_t bytes(int colourPlanes) const;
    bool fits(int colourPlanes, const gl::Capabilities& device) const;
};

/// A tile's bits in one plane of the cell textures.
CellMap::Rows planeOf(const CellMap::Tile& tile, int plane, LiveStates live);

/// The ping-pong pair of bit-packed cell textures, and the colour planes beside them. All cells start dead.
class WorldTextures {
public:
    WorldTextures(const TextureLayout& layout, int colourPlanes);

    const TextureLayout& layout() const { return layout_; }
    int colourPlanes() const { return static_cast<int>(colours_.size()); }
    std::size_t bytes() const { return layout_.bytes(colourPlanes()); }

    /// Keeps the current colours unless there are to be none.
    void setColourPlanes(int count);
    enum class Sides { Present, Both };
    /// The layouts must agree on where a cell lies, but may differ in height.
    void copyFrom(const WorldTextures& source, Sides sides = Sides::Both);

    PagedTexture& cells() { return cells_[0]; }
    PagedTexture& nextCells() { return cells_[1]; }
    PagedTexture& colours() { return colours_.front(); }
    const PagedTexture& cells() const { return cells_[0]; }
    const PagedTexture& nextCells() const { return cells_[1]; }
    const PagedTexture& colours() const { return colours_.front(); }
    PagedTexture& nextColours() { return colours_.back(); }
    void swapCells() { std::swap(cells_[0], cells_[1]); }
    void swapColours();

    /// Writes a tile's colours, if both it and the world have them. `visible` is the part that the textures hold.
    void uploadColours(const CellMap::Tile& tile, Point home, Size visible);

private:
    TextureLayout layout_;
    std::vector<PagedTexture> cells_;
    std::vector<PagedTexture> colours_;
};

}  // namespace chromalife::gpu
