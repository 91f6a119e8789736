#version 430
// Steps the infinite plane. A thread streams down one tile (see pipeline.glsl), and reports what the engine needs to
// choose the next tiles (see src/gpu/tile_pool.hpp): two masks over the 3x3 tiles around it, in reading order.
//
//   bits 0 to 8     which of them have a live cell of this tile within MARGIN cells, before or after this step
//   bits 9 to 17    which have a cell within MARGIN that differs from what it overwrote, two steps ago

#include "storage/blocks.glsl"
#include "life/ring.glsl"

uint confine(uint cells, int word, int y) { return cells; }

#include "life/pipeline.glsl"

layout(local_size_x = 32) in;
layout(binding = 0, rg32ui) restrict uniform uimage2DArray uCellsOut;
layout(std430, binding = 1) writeonly buffer Reports { uint reports[]; };

// The OR of some rows: those near the tile's top, all of them, and those near its bottom.
struct Bands {
    uvec2 top, whole, bottom;
};

void note(inout Bands bands, int y, uvec2 row) {
    bands.top |= y < MARGIN ? row : uvec2(0u);
    bands.whole |= row;
    bands.bottom |= y >= BLOCK_ROWS - MARGIN ? row : uvec2(0u);
}

uint reachOfBand(uvec2 band) {
    return uint(band.x << (32 - MARGIN) != 0u) | uint((band.x | band.y) != 0u) << 1 | uint(band.y >> (32 - MARGIN) != 0u) << 2;
}

uint reachOf(Bands bands) { return reachOfBand(bands.top) | reachOfBand(bands.whole) << 3 | reachOfBand(bands.bottom) << 6; }

void main() {
    int index = uFirstBlock + int(gl_GlobalInvocationID.x);
    if (index >= uEndBlock) return;
    Block tile = blockAt(index);
    Bands live = Bands(uvec2(0u), uvec2(0u), uvec2(0u)), changed = live;
    emptyPipeline();

    for (int pair = -GENERATIONS; pair < BLOCK_ROWS + GENERATIONS; pair += 2) {
        for (int i = 0; i < 2; ++i) {
            int y = pair + i;
            uint ring[SPAN];
            loadRing(tile, y, ring);
            note(live, y, uint(y) < uint(BLOCK_ROWS) ? uvec2(ring[0], ring[1]) : uvec2(0u));
            pushRow(ring, y);
            y -= GENERATIONS;
            if (y >= 0) {
                ivec3 texel = cellTexel(tile.home + ivec2(0, y));
                uvec2 row = uvec2(ring[0], ring[1]);
                note(live, y, row);
                if (REPORTS_CHANGES == 1) note(changed, y, row ^ imageLoad(uCellsOut, texel).xy);
                imageStore(uCellsOut, texel, uvec4(row, 0u, 0u));
            }
        }
    }
    reports[index] = reachOf(live) | reachOf(changed) << 9;
}
