// A row job (see jobs/rows.comp): one generation of a rule table, 32 cells at a time. What is given as TABLE defines
//
//   void stepWord(uint around[9 * PLANES], out uint next[PLANES])
//
// `around` has the cells of the 3x3 block in reading order, and for each of them a word of every plane.
#include TABLE

void jobRow(Block block, int y, out uvec4 next[PLANES]) {
    uvec4 rows[3 * PLANES];
    uint sides[3 * PLANES];
    for (int i = 0; i < 3 * PLANES; ++i) {
        rows[i] = loadRow(block, y + i / PLANES - 1, i % PLANES);
        sides[i] = loadSides(block, y + i / PLANES - 1, i % PLANES);
    }
    for (int plane = 0; plane < PLANES; ++plane) next[plane] = uvec4(0u);
    uvec4 own = WRAP == 1 ? WHOLE_ROW : ownCells(block, y);

    // The count is WORDS, but the compiler cannot know that, which keeps it from making that many copies of the table.
    for (int word = 0; word < WORDS + min(uFirstBlock, 0); ++word) {
        uint around[9 * PLANES], stepped[PLANES];
        for (int i = 0; i < 3 * PLANES; ++i) {
            int west = 3 * PLANES * (i / PLANES) + i % PLANES;
            uint middle = wordOf(rows[i], sides[i], word);
            around[west] = middle << 1 | wordOf(rows[i], sides[i], word - 1) >> 31;
            around[west + PLANES] = middle;
            around[west + 2 * PLANES] = middle >> 1 | wordOf(rows[i], sides[i], word + 1) << 31;
        }
        stepWord(around, stepped);
        uvec4 place = own & -uvec4(equal(ivec4(word), ivec4(0, 1, 2, 3)));
        for (int plane = 0; plane < PLANES; ++plane) next[plane] |= stepped[plane] & place;
    }
}
