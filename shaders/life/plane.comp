#version 430
// Steps the awake tiles of the infinite plane. A thread streams down one (see pipeline.glsl).
//
// Its output overwrites the state of two dispatches ago. If that changed nothing in a tile or within GENERATIONS cells
// of it, then the tile's next state is again the one that it is about to overwrite, and it can sleep. That covers every
// period that divides 2 * GENERATIONS: still lifes, blinkers and, from 3 on, pulsars.

#include "storage/blocks.glsl"
#include "life/wake.glsl"
#include "life/ring.glsl"

uint confine(uint cells, int word, int y) { return cells; }

#include "life/pipeline.glsl"

layout(binding = 0, rg32ui) restrict uniform uimage2DArray uCellsOut;
uniform bool uRepeats;  // Whether the last dispatch was of this kernel too, with no edit since. If not, nothing sleeps.

void main() {
    Block tile;
    if (!takeTile(tile)) return;
    Extent live = NO_EXTENT, changed = NO_EXTENT;
    emptyPipeline();

    for (int pair = -GENERATIONS; pair < BLOCK_ROWS + GENERATIONS; pair += 2) {
        for (int i = 0; i < 2; ++i) {
            int y = pair + i;
            uint ring[PLANES * SPAN];
            loadRing(tile, y, ring);
            uvec2 before = uvec2(0u), after = uvec2(0u), difference = uvec2(0u);
            for (int plane = 0; plane < PLANES; ++plane) before |= ownWords(ring, plane).xy;
            extend(live, y, uint(y) < uint(BLOCK_ROWS) ? before : uvec2(0u));
            pushRow(ring, y, false);
            y -= GENERATIONS;
            for (int plane = 0; plane < PLANES; ++plane) {
                if (y < 0) continue;
                ivec3 texel = cellTexel(tile.home + ivec2(0, y), plane);
                uvec4 row = ownWords(ring, plane);
                after |= row.xy;
                difference |= row.xy ^ imageLoad(uCellsOut, texel).xy;
                imageStore(uCellsOut, texel, row);
            }
            extend(live, y, after);
            extend(changed, y, difference);
        }
    }
    report(tile, live, uRepeats ? changed : live);
}
