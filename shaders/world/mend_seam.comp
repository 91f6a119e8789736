#version 430
// After a torus was filled or edited, makes the spare bits at the end of each row repeat its start again
// (see storage/dense.glsl). The selected blocks are those of the last column.

#include "storage/blocks.glsl"
#include "storage/cell_image.glsl"
#include "storage/row_threads.glsl"

void main() {
    Block block = blockAt(blockIndex());
    int y = rowInBlock();
    if (block.home.y + y >= uGridSize.y) return;

    uvec4 start = fetchRow(0, block.home.y + y), row = liveCells(block, y);
    int source = 0;
    for (int x = uGridSize.x - block.home.x; x < BLOCK_WIDTH; ++x) {
        if (anyCell(start & onlyCell(source))) row |= onlyCell(x);
        source = source + 1 == uGridSize.x ? 0 : source + 1;
    }
    storeRow(block.home + ivec2(0, y), row);
}
