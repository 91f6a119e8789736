#version 430
// Chooses the tiles to step in the next MARGIN generations, for the kernels that do not: those that life is near.

#include "storage/blocks.glsl"
#include "life/wake.glsl"

void main() {
    Block tile;
    if (!takeTile(tile)) return;
    Extent live = extentOf(tile);
    report(tile, live, live);
}
