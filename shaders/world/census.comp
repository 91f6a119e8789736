#version 430
// Population and bounds. A thread takes a block.

#include "storage/blocks.glsl"

layout(local_size_x = 64) in;
layout(std430, binding = 1) buffer Totals {
    uint populationLow, populationHigh;
    int left, top, right, bottom;  // Inclusive.
};

int lastCell(uvec4 row) {
    return row.w != 0u ? 96 + findMSB(row.w) : row.z != 0u ? 64 + findMSB(row.z) : row.y != 0u ? 32 + findMSB(row.y) : findMSB(row.x);
}

void main() {
    int index = uFirstBlock + int(gl_GlobalInvocationID.x);
    if (index >= uEndBlock) return;
    Block block = blockAt(index);

    ivec4 counts = ivec4(0);
    uvec4 columns = uvec4(0u);
    int firstRow = BLOCK_ROWS, lastRow = 0;
    for (int y = 0; y < BLOCK_ROWS; ++y) {
        uvec4 row = loadRow(block, y) & ownCells(block, y);
        counts += bitCount(row);
        columns |= row;
        if (anyCell(row)) {
            firstRow = min(firstRow, y);
            lastRow = y;
        }
    }
    if (!anyCell(columns)) return;

    uint count = uint(counts.x + counts.y + counts.z + counts.w);
    if (atomicAdd(populationLow, count) > ~count) atomicAdd(populationHigh, 1u);
    atomicMin(left, block.origin.x + firstCell(columns));
    atomicMin(top, block.origin.y + firstRow);
    atomicMax(right, block.origin.x + lastCell(columns));
    atomicMax(bottom, block.origin.y + lastRow);
}
