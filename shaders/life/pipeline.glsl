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

#include "life/rule.glsl"

uvec2 sumsLo[GENERATIONS][SPAN], sumsHi[GENERATIONS][SPAN];  // Of the last two rows that each stage took in.
uvec3 waiting[GENERATIONS][SPAN];                            // The last of them: shifted east, as it is, shifted west.

void emptyPipeline() {
    for (int stage = 0; stage < GENERATIONS; ++stage) {
        for (int word = 0; word < SPAN; ++word) {
            sumsLo[stage][word] = sumsHi[stage][word] = uvec2(0u);
            waiting[stage][word] = uvec3(0u);
        }
    }
}

// Takes in row y, and replaces it with row y - GENERATIONS.
void pushRow(inout uint row[SPAN], int y) {
    for (int stage = 0; stage < GENERATIONS; ++stage) {
        uvec2 beside = wordsBeside(row[0], row[SPAN - 1]);
        uint next[SPAN];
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
            uint lo = XOR3(west, row[word], east), hi = MAJORITY(west, row[word], east);
            uvec3 middle = waiting[stage][word];
            uint decided = nextCells(uvec2(sumsLo[stage][word].x, lo), uvec2(sumsHi[stage][word].x, hi), middle.x,
                                     middle.y, middle.z);
            next[word] = confine(decided, word, y - stage - 1);
            sumsLo[stage][word] = uvec2(sumsLo[stage][word].y, lo);
            sumsHi[stage][word] = uvec2(sumsHi[stage][word].y, hi);
            waiting[stage][word] = uvec3(west, row[word], east);
        }
        row = next;
    }
}
