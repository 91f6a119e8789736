// A row that needs nothing from other threads: its own words, and one more with 16 cells from either side, which
// closes it into a ring. The join in the middle of that word is false, but the damage spreads one cell a generation,
// so the row's own cells are right for 16 generations.

const int SPAN = WORDS + 1;

uvec2 wordsBeside(uint first, uint last) { return uvec2(last, first); }

void loadRing(Block block, int y, out uint ring[PLANES * SPAN]) {
    for (int plane = 0; plane < PLANES; ++plane) {
        uvec4 row = loadRow(block, y, plane);
        for (int word = 0; word < WORDS; ++word) ring[plane * SPAN + word] = row[word];
        // In one generation the dying cells to either side have no effect.
        ring[plane * SPAN + WORDS] = plane > 0 && GENERATIONS == 1 ? 0u : loadSides(block, y, plane);
    }
}

uvec4 ownWords(uint ring[PLANES * SPAN], int plane) {
    int first = plane * SPAN;
    return uvec4(ring[first], ring[first + 1], ring[first + 2], ring[first + WORDS - 1]) & WHOLE_ROW;
}
