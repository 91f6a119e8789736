// A colour job: the colours of the next generation, after a stepping kernel has decided who lives. The file given as
// SOURCES is all that it knows of the rule.
#include "colour/inheritance.glsl"

uniform usampler2DArray uNextCells, uColours;

uint storedColour(ivec2 home) { return texelFetch(uColours, colourTexel(home), 0).r; }

#include SOURCES

// For a cell that neither persists nor is dying. `near` has a bit for each live cell of its 3x3 block, in three rows
// four bits apart.
uint colourOfHeir(Block block, ivec2 offset, uint near) {
    Heir cell;
    cell.position = block.origin + offset;
    cell.born = (near & 0x20u) == 0u;
    cell.previous = 0u;
    for (int i = 0; i < MAX_SOURCES; ++i) cell.sources[i] = 0u;
    findSources(block, offset, near, cell);
    return inheritedColour(cell);
}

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
