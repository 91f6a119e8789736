#version 430
// Stores the patches of sample.glsl: each as its sample or, if it is only part of one, for sample_patches.vert.
//
// A thread takes one patch, so that a GPU's stores fall side by side. With STRIPS it takes a row of them across a block
// and visits only those that hold life, which is quicker in software; the target must have been cleared.
#include "world/sample.glsl"

layout(local_size_x = 128) in;
#if AS_LIGHT
layout(binding = 2) writeonly uniform image2D uTarget;
#else
layout(binding = 2) writeonly uniform uimage2D uTarget;
#endif

void main() {
    int number = int(gl_GlobalInvocationID.x);
    if (STRIPS == 1) number *= BLOCK_WIDTH >> patchLevel();
    ivec2 corner;
    int index = blockOfPatch(number, corner);
    if (index >= uEndBlock) return;
    Block block = blockAt(index);
#if STRIPS
    int side = 1 << patchLevel();
    ivec2 first = sampleHolding(block, corner), count = uSampleCount;
    uvec4 occupied = uvec4(0u);
    for (int y = corner.y; y < corner.y + side; ++y) occupied |= occupiedIn(uCells, block, y);
    while (anyCell(occupied)) {
        corner.x = firstCell(occupied) & -side;
        occupied &= ~firstCells(corner.x + side);
        ivec2 place = first + ivec2(corner.x >> patchLevel(), 0);
        if (all(lessThan(uvec2(place), uvec2(count)))) imageStore(uTarget, place, patchAt(block, corner));
    }
#else
    ivec2 place = sampleHolding(block, corner);
    if (any(greaterThanEqual(uvec2(place), uvec2(uSampleCount)))) return;
    imageStore(uTarget, uLevel > PATCH_LEVEL ? texelOfPatch(number) : place, patchAt(block, corner));
#endif
}
