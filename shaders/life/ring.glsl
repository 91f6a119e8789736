// A row that needs nothing from other threads: its own words, and one more with 16 cells from either side, which
// closes it into a ring. The join in the middle of that word is false, but the damage spreads one cell a generation,
// so the row's own cells are right for 16 generations.

const int SPAN = WORDS + 1;

uvec2 wordsBeside(uint first, uint last) { return uvec2(last, first); }

void loadRing(Block block, int y, out uint ring[SPAN]) {
    uvec4 row = loadRow(block, y);
    for (int word = 0; word < WORDS; ++word) ring[word] = row[word];
    ring[WORDS] = loadSides(block, y);
}

uvec4 ownWords(uint ring[SPAN]) { return uvec4(ring[0], ring[1], ring[2], ring[WORDS - 1]) & WHOLE_ROW; }
