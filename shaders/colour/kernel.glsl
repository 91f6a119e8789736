// What the two kernels that take a coloured generation have in common.
//
// Only the cells that need a colour are touched. With PERSISTENCE those are the newborns, while only cells that were
// already alive are read, so the colour plane is updated in place.
//
// With FUSED the kernel also decides who lives, from the same rows that tell it the sources. Without, as under a rule
// with a wide neighbourhood, another kernel has written the next cells first.
#include "storage/blocks.glsl"
#include "storage/colour_image.glsl"
#include "colour/sources.glsl"

#if FUSED
#include "storage/cell_image.glsl"
#include "rules/block_lives.glsl"
#else
uniform usampler2DArray uNextCells;

uvec4 decidedRow(Block block, int y, int plane) {
    return texelFetch(uNextCells, cellTexel(block.home + ivec2(0, min(y, heightOf(block) - 1)), plane), 0);
}
#endif

// Where each generation has a colour plane of its own, a dying cell's colour must be carried over.
const bool CARRIES_DYING = PLANES > 1 && PERSISTENCE == 0;

void colourHeir(Block block, ivec2 offset, uint near) { storeColour(block.home + offset, colourOfHeir(block, offset, near)); }

void carryColour(Block block, ivec2 offset) { storeColour(block.home + offset, storedColour(block.home + offset)); }
