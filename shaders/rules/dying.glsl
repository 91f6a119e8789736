// Generations rules: 32 cells move on through the STATES, by counting in binary across the planes.

// `cells` holds a word of each plane. `lives` is what the rule says, which does not hold for a dying cell.
void advance(inout uint cells[PLANES], uint lives) {
    uint dying = 0u, last = ~0u;
    for (int plane = 1; plane < PLANES; ++plane) {
        dying |= cells[plane];
        last &= ((STATES - 2) >> (plane - 1) & 1) != 0 ? cells[plane] : ~cells[plane];
    }
    uint carry = dying | cells[0] & ~lives;
    for (int plane = 1; plane < PLANES; ++plane) {
        uint before = cells[plane];
        cells[plane] = (before ^ carry) & ~last;
        carry &= before;
    }
    cells[0] = lives & ~dying;
}

// A row of the block in the next generation, plane by plane.
void advanceRow(Block block, int y, uvec4 lives, out uvec4 next[PLANES]) {
    for (int plane = 0; plane < PLANES; ++plane) next[plane] = PLANES == 1 ? uvec4(0u) : loadRow(block, y, plane);
    if (WRAP == 0) lives &= ownCells(block, y);
    for (int word = 0; word < WORDS; ++word) {
        uint cells[PLANES];
        for (int plane = 0; plane < PLANES; ++plane) cells[plane] = next[plane][word];
        advance(cells, lives[word]);
        for (int plane = 0; plane < PLANES; ++plane) next[plane][word] = cells[plane];
    }
}
