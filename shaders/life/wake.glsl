// For the kernels that take the awake tiles a thread each, and list those that are to be stepped next: see
// src/engines/gpu/stepping/awake_list.hpp.
#include "life/extent.glsl"

layout(local_size_x = 32) in;

// As AwakeTiles. This dispatch fills the first, and empties the second for the dispatch after it.
layout(std430, binding = 3) restrict buffer WokenTiles {
    uvec4 commands[2 * MOST_CHUNKS];
    int count;
    int slots[];
} woken;
layout(std430, binding = 4) restrict writeonly buffer SpareTiles {
    uvec4 commands[2 * MOST_CHUNKS];
    int count;
} spare;

// By slot: its packedExtent(), and the last turn in which it was woken. The empty slot's extent is the number awake.
layout(std430, binding = 5) restrict writeonly buffer Extents { uint of[]; } extents;
layout(std430, binding = 6) restrict buffer Turns { uint of[]; } turns;

uniform uint uTurn;
uniform int uChunks;

// Gives the thread its tile, if there is one for it.
bool takeTile(out Block tile) {
    int index = uFirstBlock + int(gl_GlobalInvocationID.x);
    if (index == 0) {
        extents.of[0] = uint(awake.count);
        spare.count = 0;
        // The first command is never empty, so that there is always a thread to do this.
        for (int i = 0; i < 2 * uChunks; ++i) spare.commands[i] = uvec4(i == 0, 1u, 1u, 0u);
    }
    if (index >= awake.count) return false;
    tile = blockAt(index);
    return true;
}

void wake(int slot) {
    if (slot == 0 || atomicExchange(turns.of[slot], uTurn) == uTurn) return;
    int place = atomicAdd(woken.count, 1), chunk = place / CHUNK_TILES;
    uint inChunk = uint(place - chunk * CHUNK_TILES);
    woken.slots[place] = slot;
    if (inChunk % 32u == 0u) atomicMax(woken.commands[2 * chunk].x, inChunk / 32u + 1u);
    atomicMax(woken.commands[2 * chunk + 1].x, inChunk + 1u);
}

// Notes a tile's extent, and wakes each of the 3x3 tiles around it that lies within MARGIN cells of `stirred`.
void report(Block tile, Extent live, Extent stirred) {
    if (tile.level.y != 0) extents.of[tile.level.y] = packedExtent(live);
    uint across = uint(stirred.columns.x << (32 - MARGIN) != 0u) | uint(stirred.columns != uvec2(0u)) << 1 |
                  uint(stirred.columns.y >> (32 - MARGIN) != 0u) << 2;
    uint near = (stirred.top < MARGIN ? across : 0u) | across << 4 | (stirred.bottom >= BLOCK_ROWS - MARGIN ? across << 8 : 0u);
    for (; near != 0u; near &= near - 1u) {
        int bit = lowestBit(near);
        ivec3 slots = bit < 4 ? tile.above : bit < 8 ? tile.level : tile.beneath;
        wake((bit & 3) == 0 ? slots.x : (bit & 3) == 1 ? slots.y : slots.z);
    }
}
