#version 430
// Steps a finite grid that is too small to fill a large GPU with long strips. A work group keeps a tile one texel wide
// and 32 * ROWS rows high in registers for all of its generations, at most 16. The lanes are stacked, and trade the
// sums of their first and last rows. The GENERATIONS rows at each end of the tile go wrong, and are not stored.
#if NATIVE_SHUFFLES
#extension GL_KHR_shader_subgroup_basic : require
#extension GL_KHR_shader_subgroup_shuffle_relative : require
#endif

#include "storage/blocks.glsl"
#include "storage/cell_image.glsl"
#include "life/shuffle.glsl"
#include "life/ring.glsl"
#include "life/dead_edges.glsl"
#include "rules/counted.glsl"

uint cells[ROWS][SPAN];

#define WEST(row, word) (cells[row][word] << 1 | cells[row][(word + SPAN - 1) % SPAN] >> 31)
#define EAST(row, word) (cells[row][word] >> 1 | cells[row][(word + 1) % SPAN] << 31)
#define SUM(row, word) digestOf(WEST(row, word), cells[row][word], EAST(row, word))

void stepLane(int top, bool confined) {
    uvec2 above[SPAN], level[SPAN], last[SPAN], beyond[SPAN];
    for (int word = 0; word < SPAN; ++word) {
        level[word] = SUM(0, word);
        last[word] = SUM(ROWS - 1, word);
        uvec2 lo = trade(last[word].x, level[word].x), hi = trade(last[word].y, level[word].y);
        above[word] = uvec2(lo.x, hi.x);
        beyond[word] = uvec2(lo.y, hi.y);
    }
    for (int row = 0; row < ROWS; ++row) {
        uint next[SPAN];
        for (int word = 0; word < SPAN; ++word) {
            uvec2 beneath = row == ROWS - 1 ? beyond[word] : row == ROWS - 2 ? last[word] : SUM(min(row + 1, ROWS - 1), word);
            uint decided = nextCells(above[word], beneath, WEST(row, word), cells[row][word], EAST(row, word), false);
            next[word] = confined ? confine(decided, word, top + row) : decided;
            above[word] = level[word];
            level[word] = beneath;
        }
        cells[row] = next;
    }
}

void main() {
    Block tile = blockAt(uFirstBlock + int(gl_WorkGroupID.x));
    int first = laneIndex() * ROWS - GENERATIONS;
    findInsideColumns(tile.home.x);
    for (int row = 0; row < ROWS; ++row) loadRing(tile, first + row, cells[row]);

    // The start is 0, but the compiler cannot know that, which keeps these large loops rolled.
    int generation = min(uGridSize.x, 0);
    if (inInterior(tile, tile)) {
        for (; generation < GENERATIONS; ++generation) stepLane(tile.home.y + first, false);
    } else {
        for (; generation < GENERATIONS; ++generation) stepLane(tile.home.y + first, true);
    }

    int rows = heightOf(tile);
    for (int row = 0; row < ROWS; ++row) {
        if (first + row >= 0 && first + row < rows) storeRow(tile.home + ivec2(0, first + row), 0, ownWords(cells[row], 0));
    }
}
