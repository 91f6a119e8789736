// Keeps a finite grid's cells inside it. On a torus all of this folds away.
//
// That costs a quarter more instructions. So with SPARES_INTERIOR a kernel has two copies of its loop, and a work group
// that is nowhere near an edge takes the one without. Software GL would run both.

uint insideColumns[5];  // For the four words of a row, and for the fifth of a ring.

void findInsideColumns(int x) {
    uvec4 own = x < 0 ? uvec4(0u) : inStoredOrder(firstCells(uGridSize.x - x));
    for (int word = 0; word < 4; ++word) insideColumns[word] = own[word];
    insideColumns[4] = maskIf(x > 0) << 16 | lowBits(min(uGridSize.x - x - 128, 16));
}

// y counts from the top of the grid.
uint confine(uint cells, int word, int y) { return WRAP == 1 ? cells : cells & insideColumns[word] & rowInside(y); }

// For a work group that has the blocks of one row from `first` to `last`.
bool inInterior(Block first, Block last) {
    ivec2 least = first.home - GENERATIONS, most = last.home + uBlockSpacing + GENERATIONS;
    return SPARES_INTERIOR == 1 && first.home.y == last.home.y && all(greaterThanEqual(ivec4(least, uGridSize), ivec4(0, 0, most)));
}
