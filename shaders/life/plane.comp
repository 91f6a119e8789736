#version 430
// Steps the infinite plane. A thread streams down one tile (see pipeline.glsl), and reports what the engine needs to
// choose the next tiles (see src/engines/gpu/tile_pool.hpp): two masks over the 3x3 tiles around it, in reading order.
//
//   bits 0 to 8     which of them have a cell of this tile within MARGIN cells, before or after this step
//   bits 9 to 17    which have a cell within MARGIN that differs from what it overwrote, two steps ago

#include "storage/blocks.glsl"
#include "life/reach.glsl"
#include "life/ring.glsl"

uint confine(uint cells, int word, int y) { return cells; }

#include "life/pipeline.glsl"

layout(local_size_x = 32) in;
layout(binding = 0, rg32ui) restrict uniform uimage2DArray uCellsOut;
layout(std430, binding = 1) writeonly buffer Reports { uint reports[]; };

void main() {
    int index = uFirstBlock + int(gl_GlobalInvocationID.x);
    if (index >= uEndBlock) return;
    Block tile = blockAt(index);
    Bands live = NO_BANDS, changed = NO_BANDS;
    emptyPipeline();

    for (int pair = -GENERATIONS; pair < BLOCK_ROWS + GENERATIONS; pair += 2) {
        for (int i = 0; i < 2; ++i) {
            int y = pair + i;
            uint ring[PLANES * SPAN];
            loadRing(tile, y, ring);
            for (int plane = 0; plane < PLANES; ++plane) {
                note(live, y, uint(y) < uint(BLOCK_ROWS) ? ownWords(ring, plane).xy : uvec2(0u));
            }
            pushRow(ring, y);
            y -= GENERATIONS;
            for (int plane = 0; plane < PLANES; ++plane) {
                if (y < 0) continue;
                ivec3 texel = cellTexel(tile.home + ivec2(0, y), plane);
                uvec4 row = ownWords(ring, plane);
                note(live, y, row.xy);
                if (REPORTS_CHANGES == 1) note(changed, y, row.xy ^ imageLoad(uCellsOut, texel).xy);
                imageStore(uCellsOut, texel, row);
            }
        }
    }
    reports[index] = reachOf(live) | reachOf(changed) << 9;
}
