#include "gpu/storage/world_textures.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "gpu/rules/rule_shaders.hpp"
#include "platform/memory.hpp"

namespace chromalife::gpu {
namespace {

/// Some drivers find memory for a texture only when it is first written.
void checkFirstUse(std::uint64_t bytes) {
    if (glGetError() == GL_OUT_OF_MEMORY) {
        throw MachineError(fmt::format("out of memory: the GPU has no room for a world of {}", describeBytes(bytes)));
    }
}

}  // namespace

std::uint64_t TextureLayout::bytes(int colourPlanes) const {
    return 2 * cells.bytes(cellFormat) + colourPlanes * colours.bytes(gl::kR32ui);
}

bool TextureLayout::fits(int colourPlanes, const gl::Capabilities& device) const {
    const auto allowed = [&](const PageLayout& layout, gl::TexelFormat format) {
        return layout.layers() <= device.maxLayers && layout.bytes(format) <= device.maxTextureBytes;
    };
    return bytes(colourPlanes) <= device.memoryBudget && allowed(cells, cellFormat) &&
           (colourPlanes == 0 || allowed(colours, gl::kR32ui));
}

CellMap::Rows planeOf(const CellMap::Tile& tile, int plane, LiveStates live) {
    if (tile.states.empty()) return plane == 0 ? tile.rows : CellMap::Rows{};
    CellMap::Rows rows{};
    for (int y = 0; y < CellMap::kTileSide; ++y) {
        forEachBit(tile.rows[y], [&](int x) {
            const int state = std::max<int>(tile.states[y * CellMap::kTileSide + x], 1);
            rows[y] |= std::uint64_t{planeBitsOf(state, live) >> plane & 1U} << x;
        });
    }
    return rows;
}

WorldTextures::WorldTextures(const TextureLayout& layout, int colourPlanes) : layout_(layout) {
    for (int side = 0; side < 2; ++side) cells_.emplace_back(layout.cellFormat, layout.cells).texture().clear();
    checkFirstUse(layout.bytes(colourPlanes));
    setColourPlanes(colourPlanes);
}

void WorldTextures::setColourPlanes(int count) {
    // All new planes are made before any is kept, so that running out of memory changes nothing.
    std::vector<PagedTexture> added;
    for (int plane = colourPlanes(); plane < count; ++plane) added.emplace_back(gl::kR32ui, layout_.colours);
    for (PagedTexture& plane : added) colours_.push_back(std::move(plane));
    while (colourPlanes() > count) colours_.pop_back();
}

void WorldTextures::copyFrom(const WorldTextures& source, Sides sides) {
    cells().texture().copyFrom(source.cells_[0].texture());
    if (sides == Sides::Both) nextCells().texture().copyFrom(source.cells_[1].texture());
    if (!colours_.empty()) colours().texture().copyFrom(source.colours_.front().texture());
    checkFirstUse(bytes());
}

void WorldTextures::swapColours() {
    if (colourPlanes() == 2) std::swap(colours_[0], colours_[1]);
}

void WorldTextures::uploadColours(const CellMap::Tile& tile, Point home, Size visible) {
    if (colours_.empty() || tile.colours.empty()) return;
    std::vector<std::uint32_t> texels(static_cast<std::size_t>(visible.area()));
    auto colour = tile.colours.begin();
    for (int y = 0; y < visible.height; ++y) {
        forEachBit(tile.rows[y], [&](int x) { texels[y * visible.width + x] = (colour++)->packed(); });
    }
    colours().upload({home.x, home.y, visible.width, visible.height}, texels.data());
}

}  // namespace chromalife::gpu
