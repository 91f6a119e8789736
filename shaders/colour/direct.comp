#version 430
// A coloured generation (see kernel.glsl). A thread takes a row of a block, and colours its cells one after another.
// Those come in clumps, which leaves most threads of a GPU idle; but it needs no barrier, which is dear in software.
#include "colour/kernel.glsl"

layout(local_size_x = 64) in;

void main() {
    Block block = blockAt(uFirstBlock + int(gl_WorkGroupID.x));
    int y = int(gl_LocalInvocationIndex);
    if (y >= heightOf(block)) return;
    uvec4 rows[3], next[PLANES];
    uint sides[3];
    loadThreeRows(block, y, rows, sides);
#if FUSED
    advanceRow(block, y, livesInRow(rows, sides), next);
    for (int plane = 0; plane < PLANES; ++plane) storeRow(block.home + ivec2(0, y), plane, next[plane]);
#else
    for (int plane = 0; plane < PLANES; ++plane) next[plane] = decidedRow(block, y, plane);
#endif

    uvec4 own = ownCells(block, y), dying = uvec4(0u);
    for (int plane = 1; plane < PLANES; ++plane) dying |= next[plane] & own;
    while (CARRIES_DYING && anyCell(dying)) carryColour(block, ivec2(takeCell(dying), y));

    for (uvec4 heirs = next[0] & own & ~(rows[1] * uint(PERSISTENCE)); anyCell(heirs);) {
        int x = takeCell(heirs);
        uint near = 0u;
        for (int i = 0; i < 3; ++i) near |= (cellsFrom(rows[i], sides[i], x - 1) & 7u) << (4 * i);
        colourHeir(block, ivec2(x, y), near);
    }
}
