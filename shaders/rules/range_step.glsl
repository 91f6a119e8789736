// A row job (see jobs/rows.comp): one generation of a rule with a wide neighbourhood.
//
// A thread keeps a count for each cell of a texel, two to a word if they fit. A neighbourhood is made of horizontal runs
// of cells, and a run's count for one cell follows from that for the cell before: one cell enters it and one leaves. So
// a run costs the same at any length. Going down a row often changes the neighbourhood by only a few runs, for a square
// by two, which life/range.comp makes use of.
//
//   WHOLE_RUNS     so many runs make up the neighbourhood. Any more, to ALL_RUNS, turn that of the row above into it
//   STRIDE         2 if a run takes every second cell
//   SCALED         0 if every run's weight is 1 or -1
//   WEIGHS_STATES  1 if not just the live cells count. The runs are then counted for each of some LAYERS of states
//   COUNT_BITS     16 or 32, of which the highest stays clear
//   EMPTY_COUNT    what a count starts from, so that negative weights cannot take it below zero
#include "rules/dying.glsl"
#include "rules/range_table.glsl"

// The lowest and the highest bit of each count in a word.
const uint COUNT_ONES = COUNT_BITS == 16 ? 0x10001u : 1u, COUNT_TOPS = COUNT_ONES << (COUNT_BITS - 1);

// The highest bit of each count says whether it is from `least` to `most`.
uvec4 within(uvec4 counts, uint least, uint most) {
    return (counts + (COUNT_TOPS - least * COUNT_ONES)) & ~(counts + (COUNT_TOPS - (most + 1u) * COUNT_ONES));
}

uvec4 either(uvec4 chooser, uvec4 ifSet, uvec4 ifClear) { return chooser & ifSet | ~chooser & ifClear; }

// Generated for the rule: uvec4 born(uvec4 counts) and survives(uvec4 counts), as within(). With WEIGHS_STATES, also
// uvec4 cellsOfLayer(uvec4 planes[PLANES], int layer) and int weightOfLayer(int layer).
#include LOGIC

#if WEIGHS_STATES
uvec4 layerAround(Block block, ivec2 offset, int layer, out int x) {
    uvec4 planes[PLANES];
    for (int plane = 0; plane < PLANES; ++plane) planes[plane] = planeAround(block, offset, plane, x);
    return cellsOfLayer(planes, layer);
}
#else
uvec4 layerAround(Block block, ivec2 offset, int layer, out int x) { return rowAround(block, offset, x); }
int weightOfLayer(int layer) { return 1; }
#endif

// Row, first column, length and weight. A few are quicker to read as uniforms, which repeat the start of the table.
#if ALL_RUNS > 0 && ALL_RUNS <= 192
uniform uvec4 uRuns[ALL_RUNS];
ivec4 runAt(int index) { return ivec4(uRuns[index]); }
#else
ivec4 runAt(int index) { return listItem(uRangeTable, index); }
#endif

uvec4 counts[COUNT_BITS];  // Cell 32 * w + i in counts[i][w]; with two to a word, the one 16 further on in its high half.

uvec4 cellsOnwards(Block block, ivec2 offset, int layer) {
    uvec4 cells = uvec4(0u);
    for (int filled = 0; filled < BLOCK_WIDTH;) {
        int x;
        uvec4 row = layerAround(block, offset + ivec2(filled, 0), layer, x), moved;
        for (int word = 0; word < 4; ++word) moved[word] = cellsFrom(row, 0u, x - filled + 32 * word);
        cells |= moved & ~firstCells(filled);
        filled += BLOCK_WIDTH - x;
    }
    return cells & WHOLE_ROW;
}

// With a STRIDE of 2, the even cells of a row and the odd ones are two phases that have nothing to do with each other.
uint cellsOfPhase(int phase) { return STRIDE == 1 ? ~0u : 0x55555555u << phase; }

// A run's counts where each word starts, as `counts` holds them, from that for the first cell.
uvec4 countsAtWords(int count, uvec4 entering, uvec4 leaving) {
    uvec4 words = uvec4(0u);
    for (int word = 0; word < WORDS; ++word) {
        int halfway = count + bitsIn(entering[word] << 16) - bitsIn(leaving[word] << 16);
        words[word] = uint(COUNT_BITS == 16 ? count | halfway << 16 : count);
        count += bitsIn(entering[word]) - bitsIn(leaving[word]);
    }
    return words;
}

void countRun(Block block, int y, ivec4 run, int layer) {
    ivec2 start = ivec2(run.y, y + run.x);
    uvec4 leaving = cellsOnwards(block, start, layer), entering = cellsOnwards(block, start + ivec2(run.z, 0), layer);
    int first[STRIDE];
    for (int phase = 0; phase < STRIDE; ++phase) first[phase] = cellsIn(leaving & firstCells(run.z) & cellsOfPhase(phase));
    for (int done = BLOCK_WIDTH; done < min(run.z, 2 * RADIUS + STRIDE); done += BLOCK_WIDTH) {
        uvec4 more = cellsOnwards(block, start + ivec2(done, 0), layer) & firstCells(run.z - done);
        for (int phase = 0; phase < STRIDE; ++phase) first[phase] += cellsIn(more & cellsOfPhase(phase));
    }
    // Sums wrap, so taking away is adding the opposite, in which entering and leaving change places.
    int weight = run.w * weightOfLayer(layer);
    uvec4 gained = weight > 0 ? entering : leaving, lost = weight > 0 ? leaving : entering, sums[STRIDE];
    uint scale = SCALED == 1 ? uint(abs(weight)) : 1u;
    for (int phase = 0; phase < STRIDE; ++phase) {
        uint own = cellsOfPhase(phase);
        sums[phase] = countsAtWords(first[phase], entering & own, leaving & own) * uint(weight);
    }
    for (int i = 0; i < COUNT_BITS; ++i) {
        counts[i] += sums[i % STRIDE];
        sums[i % STRIDE] += ((gained >> i & COUNT_ONES) - (lost >> i & COUNT_ONES)) * scale;
    }
}

// Unless `afresh`, the counts are still those of the row above.
void stepRow(Block block, int y, bool afresh, out uvec4 next[PLANES]) {
    afresh = afresh || ALL_RUNS == WHOLE_RUNS;
    for (int i = 0; i < COUNT_BITS; ++i) counts[i] = afresh ? uvec4(uint(EMPTY_COUNT) * COUNT_ONES) : counts[i];
    // One loop, since software GL pays for another even if it is taken once.
    for (int turn = afresh ? 0 : WHOLE_RUNS * LAYERS; turn < (afresh ? WHOLE_RUNS : ALL_RUNS) * LAYERS; ++turn) {
        countRun(block, y, runAt(turn / max(LAYERS, 1)), turn % max(LAYERS, 1));
    }

    uvec4 alive = loadRow(block, y, 0), births = uvec4(0u), survivals = uvec4(0u);
    for (int i = 0; i < COUNT_BITS; ++i) births |= (born(counts[i]) & COUNT_TOPS) >> (COUNT_BITS - 1 - i);
    for (int i = 0; i < COUNT_BITS; ++i) survivals |= (survives(counts[i]) & COUNT_TOPS) >> (COUNT_BITS - 1 - i);
    advanceRow(block, y, births & ~alive | survivals & alive, next);
}

void jobRow(Block block, int y, out uvec4 next[PLANES]) { stepRow(block, y, true, next); }
