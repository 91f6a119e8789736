// A colour job: the colours of the next generation, after a row job has decided who lives.
#include "colour/sources.glsl"

uniform usampler2DArray uNextCells;

// The cells of a row that need a new colour.
uvec4 heirsIn(Block block, int y) {
    ivec2 home = block.home + ivec2(0, min(y, heightOf(block) - 1));
    uvec4 heirs = texelFetch(uNextCells, cellTexel(home, 0), 0) & ownCells(block, y);
    return PERSISTENCE == 1 ? heirs & ~ownRow(block, y, 0) : heirs;
}

uvec4 jobCells(Block block, int y) { return occupiedIn(uNextCells, block, y); }

uint jobColour(Block block, ivec2 offset) {
    if (!hasCell(heirsIn(block, offset.y), offset.x)) return storedColour(block.home + offset);
    uint near = 0u;
    for (int i = 0; i < 3; ++i) near |= cellsAround(block, offset + ivec2(-1, i - 1), 3) << (4 * i);
    return colourOfHeir(block, offset, near);
}
