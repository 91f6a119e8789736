#version 430
// Copies a finite grid into the interleaved order (TO_INTERLEAVED) or out of it.

#include "storage/blocks.glsl"
#include "storage/cell_image.glsl"

layout(local_size_x = 64) in;

void main() {
    Block block = blockAt(uFirstBlock + int(gl_WorkGroupID.x));
    int y = int(gl_LocalInvocationIndex);
    if (block.home.y + y >= uGridSize.y) return;
    uvec4 row = loadRow(block, y, 0);
    storeRow(block.home + ivec2(0, y), 0, TO_INTERLEAVED == 1 ? interleave(row) : deinterleave(row));
}
