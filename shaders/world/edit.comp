#version 430
// Brings cells to life or kills them. Here the numbered items are not blocks but edits, at most one for each texel.

#include "storage/blocks.glsl"
#include "storage/cell_image.glsl"
#include "storage/colour_image.glsl"

layout(local_size_x = 64) in;

struct Edit {
    uvec4 cells;
    ivec2 home;
};
layout(std430, binding = 1) readonly buffer Edits { Edit edits[]; };

uniform bool uAlive;
uniform uint uColour;

void main() {
    int index = uFirstBlock + int(gl_GlobalInvocationID.x);
    if (index >= uEndBlock) return;
    Edit edit = edits[index];
    uvec4 row = texelFetch(uCells, cellTexel(edit.home), 0);
    storeRow(edit.home, uAlive ? row | edit.cells : row & ~edit.cells);
#if STORES_COLOUR
    while (uAlive && anyCell(edit.cells)) storeColour(edit.home + ivec2(takeCell(edit.cells), 0), uColour);
#endif
}
