#version 430
// Adds the patches of sample.glsl to their samples. A thread takes a strip across a block, as high as a patch, and
// visits only those that hold life.
#include "storage/blocks.glsl"
#include "world/sample.glsl"

layout(local_size_x = 64) in;
layout(binding = 2, r32ui) uniform uimage2DArray uSamples;
uniform ivec2 uSampleCorner, uSampleCount;

void main() {
    int patchLevel = min(uLevel, 6), side = 1 << patchLevel;
    int thread = int(gl_GlobalInvocationID.x), index = uFirstBlock + (thread >> (6 - patchLevel));
    if (index >= uEndBlock) return;
    Block block = blockAt(index);
    int top = (thread << patchLevel) & (BLOCK_ROWS - 1);

    uvec4 occupied = uvec4(0u);
    for (int y = top; y < top + side; ++y) occupied |= occupiedIn(uCells, block, y);
    while (anyCell(occupied)) {
        ivec2 corner = ivec2(firstCell(occupied) & -side, top);
        occupied &= ~firstCells(corner.x + side);
        ivec2 target = (block.origin + corner - uSampleCorner) >> uLevel;
        if (any(greaterThanEqual(uvec2(target), uvec2(uSampleCount)))) continue;
        uvec4 totals = patchTotals(block, corner, side);
        for (int layer = 0; layer < 4; ++layer) imageAtomicAdd(uSamples, ivec3(target, layer), totals[layer]);
    }
}
