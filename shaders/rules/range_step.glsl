// A row job (see jobs/rows.comp): one generation of a rule with a wide neighbourhood.
//
// A thread keeps a count for each cell of a texel, two to a word. A neighbourhood is made of horizontal runs of cells,
// and a run's count for one cell follows from that for the cell before: one cell enters it and one leaves. So a run
// costs the same at any length. Going down a row changes the neighbourhood by only a few runs, for a square by two,
// which life/range.comp makes use of.
#include "rules/dying.glsl"

// Bits 15 and 31 say whether the two counts in a word are from `least` to `most`.
uvec4 within(uvec4 counts, uint least, uint most) {
    return (counts + (0x8000u - least) * 0x10001u) & ~(counts + (0x7fffu - most) * 0x10001u);
}

// Generated for the rule: uvec4 born(uvec4 counts) and survives(uvec4 counts), as within(). The counts include the
// cell itself.
#include LOGIC

// A word for each run. The first WHOLE_RUNS make up the neighbourhood; the others turn that of the row above into it.
// They are a uniform because some drivers copy a constant array for each thread.
uniform uvec4 uRuns[(ALL_RUNS + 3) / 4];

// Row, first column, length, and 1 to add or -1 to take away.
ivec4 runAt(int index) {
    uvec4 four = uRuns[index >> 2];
    uvec2 two = (index & 2) == 0 ? four.xy : four.zw;
    uint run = (index & 1) == 0 ? two.x : two.y;
    return ivec4(uvec4(run) >> uvec4(0, 8, 16, 24) & 0xffu) - ivec4(128, 128, 0, 128);
}

uvec4 counts[16];  // Cell 32 * w + i in the low half of counts[i][w], and the one 16 further on in the high.

uvec4 cellsOnwards(Block block, ivec2 offset) {
    uvec4 cells = uvec4(0u);
    for (int filled = 0; filled < BLOCK_WIDTH;) {
        int x;
        uvec4 row = rowAround(block, offset + ivec2(filled, 0), x), moved;
        for (int word = 0; word < 4; ++word) moved[word] = cellsFrom(row, 0u, x - filled + 32 * word);
        cells |= moved & ~firstCells(filled);
        filled += BLOCK_WIDTH - x;
    }
    return cells & WHOLE_ROW;
}

void countRun(Block block, int y, ivec4 run) {
    ivec2 start = ivec2(run.y, y + run.x);
    uvec4 leaving = cellsOnwards(block, start), entering = cellsOnwards(block, start + ivec2(run.z, 0));
    int count = cellsIn(leaving & firstCells(run.z));
    for (int done = BLOCK_WIDTH; done < min(run.z, 2 * RADIUS + 1); done += BLOCK_WIDTH) {
        count += cellsIn(cellsOnwards(block, start + ivec2(done, 0)) & firstCells(run.z - done));
    }
    uvec4 pairs = uvec4(0u);
    for (int word = 0; word < WORDS; ++word) {
        pairs[word] = uint(count | (count + bitsIn(entering[word] << 16) - bitsIn(leaving[word] << 16)) << 16);
        count += bitsIn(entering[word]) - bitsIn(leaving[word]);
    }
    // Sums wrap, so taking away is adding the opposite, in which entering and leaving change places.
    uvec4 gained = run.w > 0 ? entering : leaving, lost = run.w > 0 ? leaving : entering;
    pairs *= uint(run.w);
    for (int i = 0; i < 16; ++i) {
        counts[i] += pairs;
        pairs += (gained >> i & 0x10001u) - (lost >> i & 0x10001u);
    }
}

// Unless `afresh`, the counts are still those of the row above.
void stepRow(Block block, int y, bool afresh, out uvec4 next[PLANES]) {
    for (int i = 0; i < 16; ++i) counts[i] = afresh ? uvec4(0u) : counts[i];
    for (int run = afresh ? 0 : WHOLE_RUNS; run < (afresh ? WHOLE_RUNS : ALL_RUNS); ++run) countRun(block, y, runAt(run));

    uvec4 alive = loadRow(block, y, 0), births = uvec4(0u), survivals = uvec4(0u);
    for (int i = 0; i < 16; ++i) births |= (born(counts[i]) & 0x80008000u) >> (15 - i);
    for (int i = 0; i < 16; ++i) survivals |= (survives(counts[i]) & 0x80008000u) >> (15 - i);
    advanceRow(block, y, births & ~alive | survivals & alive, next);
}

void jobRow(Block block, int y, out uvec4 next[PLANES]) { stepRow(block, y, true, next); }
