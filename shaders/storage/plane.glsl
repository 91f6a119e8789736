// The infinite plane: a block is a tile of 64x64 cells, in some slot of an atlas. Slot 0 is always empty, and stands
// for every tile that does not exist.
#include "common/list.glsl"

// Three texels for each slot, each with the slots of one row of the 3x3 tiles around it. The first two end with x and y
// of its corner in the world. Those of a free slot are zero.
uniform usampler2D uDirectory;

struct Block {
    ivec2 origin, home;
    ivec3 above, level, beneath;  // Slots, from west to east.
};

// A tile's rows lie side by side, so that it has its cache lines to itself: the awake tiles are scattered over the atlas.
ivec2 texelOfHome(ivec2 home) { return ivec2(home.x & ~63 | home.y & 63, home.y >> 6); }
ivec2 homeOfTexel(ivec2 texel) { return ivec2(texel.x & ~63, texel.y << 6 | texel.x & 63); }

ivec2 homeOfSlot(int slot) { return ivec2(slot & (SLOTS_ACROSS - 1), int(uint(slot) / uint(SLOTS_ACROSS))) * 64; }

Block blockInSlot(int slot) {
    ivec4 above = listItem(uDirectory, 3 * slot), level = listItem(uDirectory, 3 * slot + 1);
    return Block(ivec2(above.w, level.w), homeOfSlot(level.y), above.xyz, level.xyz, listItem(uDirectory, 3 * slot + 2).xyz);
}

// Defines `int selectedSlot(int index)`.
#include SELECTION

Block blockAt(int index) { return blockInSlot(selectedSlot(index)); }

bool blockHolding(ivec2 home, out Block block) {
    block = blockInSlot((home.y >> 6) * SLOTS_ACROSS + (home.x >> 6));
    return block.level.y != 0;
}

// Of the tile that holds a cell, if that is one of the 3x3; else of the one of those that lies towards it.
int slotTowards(Block block, ivec2 offset) {
    ivec3 slots = offset.y < 0 ? block.above : offset.y >= 64 ? block.beneath : block.level;
    return offset.x < 0 ? slots.x : offset.x >= 64 ? slots.z : slots.y;
}

ivec2 homeOf(Block block, ivec2 offset) { return homeOfSlot(slotTowards(block, offset)) + (offset & 63); }

#ifdef LOOKS_PAST_A_TILE
// By way of the tile between. With a margin this wide, that exists wherever the one beyond it has any cells.
ivec2 farHomeOf(Block block, ivec2 offset) {
    ivec2 rest = (offset >> 6) - clamp(offset >> 6, -1, 1);
    ivec4 slots = listItem(uDirectory, 3 * slotTowards(block, offset) + 1 + sign(rest.y));
    return homeOfSlot(rest.x < 0 ? slots.x : rest.x > 0 ? slots.z : slots.y) + (offset & 63);
}
#else
ivec2 farHomeOf(Block block, ivec2 offset) { return homeOf(block, offset); }
#endif

uvec2 fetchRow(Block block, int x, int y, int plane) {
    return texelFetch(uCells, cellTexel(homeOf(block, ivec2(x, y)), plane), 0).xy;
}

int heightOf(Block block) { return BLOCK_ROWS; }
uvec4 ownCells(Block block, int y) { return WHOLE_ROW; }
uvec4 loadRow(Block block, int y, int plane) { return uvec4(fetchRow(block, 0, y, plane), 0u, 0u); }
uvec4 ownRow(Block block, int y, int plane) { return loadRow(block, y, plane); }

uint loadSides(Block block, int y, int plane) {
    return fetchRow(block, -1, y, plane).y & 0xffff0000u | fetchRow(block, 64, y, plane).x & 0xffffu;
}

uvec4 planeAround(Block block, ivec2 offset, int plane, out int x) {
    x = offset.x & 63;
    return uvec4(texelFetch(uCells, cellTexel(farHomeOf(block, offset), plane), 0).xy, 0u, 0u);
}

uvec4 rowAround(Block block, ivec2 offset, out int x) { return planeAround(block, offset, 0, x); }
