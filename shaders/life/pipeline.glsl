// Several generations in one pass down a column, held in registers.
//
// Each generation is a stage. A stage takes in a row, and gives out the next generation of the row that it took one
// turn earlier, which it can now decide because it knows the rows on both sides. The output of one stage feeds the
// next, so row y going in brings row y - GENERATIONS out, GENERATIONS generations on, and memory is touched only at
// the two ends. The first 2 * GENERATIONS rows out are nonsense, and the caller drops them.
//
// The includer defines SPAN, the words in a row, and
//   uvec2 wordsBeside(uint first, uint last)   the words west of a row's first, and east of its last
//   uint confine(uint cells, int word, int y)  clears what lies beyond a dead edge, as every generation must
//
// A row is SPAN words of each plane, one plane after another.
#include RULE
#include "rules/dying.glsl"

Digest older[GENERATIONS][SPAN], newer[GENERATIONS][SPAN];  // Of the last two rows that each stage took in.
uint waiting[GENERATIONS][PLANES * SPAN];                   // The last of them.
uvec2 waitingSides[GENERATIONS][SPAN];                      // Its live cells, shifted east and west.

void emptyPipeline() {
    for (int stage = 0; stage < GENERATIONS; ++stage) {
        for (int word = 0; word < SPAN; ++word) {
            older[stage][word] = newer[stage][word] = Digest(0u);
            waitingSides[stage][word] = uvec2(0u);
            for (int plane = 0; plane < PLANES; ++plane) waiting[stage][plane * SPAN + word] = 0u;
        }
    }
}

// Takes in row y, and replaces it with row y - GENERATIONS. `confined` is a constant: whether a dead edge may be near.
void pushRow(inout uint row[PLANES * SPAN], int y, bool confined) {
    for (int stage = 0; stage < GENERATIONS; ++stage) {
        uvec2 beside = wordsBeside(row[0], row[SPAN - 1]);
        uint next[PLANES * SPAN];
        for (int word = 0; word < SPAN; ++word) {
            uint west = word == 0 ? beside.x : row[max(word - 1, 0)];
            uint east = word == SPAN - 1 ? beside.y : row[min(word + 1, SPAN - 1)];
#if INTERLEAVED
            if (word == 0) west = row[3] << 1 | west >> 31;
            if (word == 3) east = row[0] >> 1 | east << 31;
#else
            west = row[word] << 1 | west >> 31;
            east = row[word] >> 1 | east << 31;
#endif
            Digest below = digestOf(west, row[word], east);
            uint cells[PLANES];
            for (int plane = 0; plane < PLANES; ++plane) cells[plane] = waiting[stage][plane * SPAN + word];
            uvec2 sides = waitingSides[stage][word];
            uint lives = nextCells(older[stage][word], below, sides.x, cells[0], sides.y, stage % 2 != STARTS_ODD);
            advance(cells, confined ? confine(lives, word, y - stage - 1) : lives);
            for (int plane = 0; plane < PLANES; ++plane) next[plane * SPAN + word] = cells[plane];
            older[stage][word] = newer[stage][word];
            newer[stage][word] = below;
            waitingSides[stage][word] = uvec2(west, east);
        }
        waiting[stage] = row;
        row = next;
    }
}
