// Gathers the colours that a cell inherits from. The file given as SOURCES is all that it knows of the rule.
#include "colour/inheritance.glsl"

uniform usampler2DArray uColours;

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
