#version 430
// Sums hashes over the live cells: two of position, and two of position with colour.

#include "common/hash.glsl"
#include "storage/blocks.glsl"
#include "storage/row_threads.glsl"
#include "world/shown_colour.glsl"

layout(std430, binding = 1) buffer Totals { uint totals[4]; };

uniform uvec2 uHighKey, uLowKey;

void main() {
    Block block = blockAt(blockIndex());
    uvec4 live = liveCells(block, rowInBlock()), sums = uvec4(0u);
    if (!anyCell(live)) return;
    while (anyCell(live)) {
        ivec2 offset = ivec2(takeCell(live), rowInBlock()), cell = block.origin + offset;
        uint high = cellHash(uHighKey, cell), low = cellHash(uLowKey, cell), colour = colourAt(block, offset);
        sums += uvec4(high, low, mixBits(high ^ colour), mixBits(low ^ colour));
    }
    for (int i = 0; i < 4; ++i) atomicAdd(totals[i], sums[i]);
}
