#version 430
// Copies a finite grid into the interleaved order (TO_INTERLEAVED) or out of it.

#include "storage/blocks.glsl"
#include "storage/cell_image.glsl"
#include "storage/row_threads.glsl"

void main() {
    Block block = blockAt(blockIndex());
    int y = rowInBlock();
    if (block.home.y + y >= uGridSize.y) return;
    uvec4 row = loadRow(block, y);
    storeRow(block.home + ivec2(0, y), TO_INTERLEAVED == 1 ? interleave(row) : deinterleave(row));
}
