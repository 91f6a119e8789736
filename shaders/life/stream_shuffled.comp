#version 430
// As stream.comp, but the cells to either side come from the neighbouring lanes, not from a fifth word, and the cells
// are interleaved. A work group takes a strip 30 texels wide; its first and last lanes only assist.
#if NATIVE_SHUFFLES
#extension GL_KHR_shader_subgroup_basic : require
#extension GL_KHR_shader_subgroup_shuffle_relative : require
#endif

#include "storage/blocks.glsl"
#include "storage/cell_image.glsl"
#include "life/shuffle.glsl"
#include "life/dead_edges.glsl"

const int SPAN = 4;
uvec2 wordsBeside(uint first, uint last) { return trade(last, first); }

#include "life/pipeline.glsl"

// x may lie beyond either end of the stored row, where only the nearest 16 cells matter.
uvec4 loadLane(int x, int y) {
    bool outside = x < 0 || x >= uGridSize.x;
#if SEAM == 0
    uvec4 row = fetchRow(x < 0 ? uSeam.x : outside ? uSeam.y : x, y, 0);
    return WRAP == 0 && outside ? uvec4(0u) : row;
#else
    if (!outside) return fetchRow(x, y, 0);
    uint near = sixteenFrom(x < 0 ? uSeam.x : uSeam.y, y, 0);
    return gatherFourths(uvec4(near) >> uvec4(0, 1, 2, 3)) << (x < 0 ? 28 : 0);  // Interleaved: 4 bits a word.
#endif
}

void stepStrip(Block strip, bool confined) {
    int x = strip.home.x + (laneIndex() - 1) * 128, top = strip.home.y;
    int rows = heightOf(strip);
    bool writes = laneIndex() > 0 && laneIndex() < 31 && x < uGridSize.x;
    findInsideColumns(x);
    emptyPipeline();

    // Rows are fetched a turn before they are needed, which hides the memory's latency.
    uvec4 ahead[2] = uvec4[](loadLane(x, top - GENERATIONS), loadLane(x, top - GENERATIONS + 1));
    for (int pair = -GENERATIONS; pair < rows + GENERATIONS; pair += 2) {
        uvec4 now[2] = ahead;
        ahead = uvec4[](loadLane(x, top + pair + 2), loadLane(x, top + pair + 3));
        for (int i = 0; i < 2; ++i) {
            uint row[SPAN] = uint[](now[i].x, now[i].y, now[i].z, now[i].w);
            pushRow(row, top + pair + i, confined);
            now[i] = uvec4(row[0], row[1], row[2], row[3]);
        }
        for (int i = 0; i < 2; ++i) {
            int y = pair + i - GENERATIONS;
            if (writes && y >= 0 && y < rows) storeRow(ivec2(x, top + y), 0, now[i]);
        }
    }
}

void main() {
    Block strip = blockAt(uFirstBlock + int(gl_WorkGroupID.x));
    if (inInterior(strip, strip)) {
        stepStrip(strip, false);
    } else {
        stepStrip(strip, true);
    }
}
