#version 430
// Steps a finite grid in plain OpenGL 4.3. A thread streams down a strip one texel wide (see pipeline.glsl).

#include "storage/blocks.glsl"
#include "storage/cell_image.glsl"
#include "life/ring.glsl"
#include "life/dead_edges.glsl"
#include "life/pipeline.glsl"

layout(local_size_x = THREADS) in;

void stepStrip(Block strip, bool confined) {
    int rows = heightOf(strip);
    findInsideColumns(strip.home.x);
    emptyPipeline();

    // Two rows a turn: the pipeline's two-row history then never has to be moved between registers.
    for (int pair = -GENERATIONS; pair < rows + GENERATIONS; pair += 2) {
        uint ring[2][PLANES * SPAN];
        for (int i = 0; i < 2; ++i) loadRing(strip, pair + i, ring[i]);
        for (int i = 0; i < 2; ++i) {
            pushRow(ring[i], strip.home.y + pair + i, confined);
            int y = pair + i - GENERATIONS;
            for (int plane = 0; plane < PLANES; ++plane) {
                if (y >= 0 && y < rows) storeRow(strip.home + ivec2(0, y), plane, ownWords(ring[i], plane));
            }
        }
    }
}

void main() {
    int first = uFirstBlock + int(gl_WorkGroupID.x) * THREADS, index = first + int(gl_LocalInvocationID.x);
    if (index >= uEndBlock) return;
    if (inInterior(blockAt(first), blockAt(first + THREADS - 1))) {
        stepStrip(blockAt(index), false);
    } else {
        stepStrip(blockAt(index), true);
    }
}
