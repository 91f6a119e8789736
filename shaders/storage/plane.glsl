// The infinite plane: a block is a tile of 64x64 cells, in some slot of an atlas. Slot 0 is always empty, and stands
// for every tile that does not exist.

struct Selected {
    int x, y;      // The tile's corner in the world.
    int slots[9];  // Of the 3x3 tiles around it, in reading order.
};
layout(std430, binding = 0) readonly buffer Selection { Selected selected[]; };

struct Block {
    ivec2 origin, home;
    ivec3 above, level, beneath;  // Slots, from west to east.
};

ivec2 homeOfSlot(int slot) { return ivec2(slot & (SLOTS_ACROSS - 1), int(uint(slot) / uint(SLOTS_ACROSS))) * 64; }

ivec3 slotsFrom(int index, int first) {
    return ivec3(selected[index].slots[first], selected[index].slots[first + 1], selected[index].slots[first + 2]);
}

Block blockAt(int index) {
    ivec3 level = slotsFrom(index, 3);
    return Block(ivec2(selected[index].x, selected[index].y), homeOfSlot(level.y), slotsFrom(index, 0), level,
                 slotsFrom(index, 6));
}

ivec2 homeOf(Block block, ivec2 offset) {
    ivec3 slots = offset.y < 0 ? block.above : offset.y >= 64 ? block.beneath : block.level;
    return homeOfSlot(offset.x < 0 ? slots.x : offset.x >= 64 ? slots.z : slots.y) + (offset & 63);
}

uvec2 fetchRow(Block block, int x, int y) { return texelFetch(uCells, cellTexel(homeOf(block, ivec2(x, y))), 0).xy; }

uvec4 loadRow(Block block, int y) { return uvec4(fetchRow(block, 0, y), 0u, 0u); }

uint loadSides(Block block, int y) {
    return fetchRow(block, -1, y).y & 0xffff0000u | fetchRow(block, 64, y).x & 0xffffu;
}

uvec4 ownCells(Block block, int y) { return WHOLE_ROW; }
