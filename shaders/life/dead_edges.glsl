// Keeps a finite grid's cells inside it. On a torus all of this folds away.

uint insideColumns[5];  // For the four words of a row, and for the fifth of a ring.

void findInsideColumns(int x) {
    uvec4 own = x < 0 ? uvec4(0u) : inStoredOrder(firstCells(uGridSize.x - x));
    for (int word = 0; word < 4; ++word) insideColumns[word] = own[word];
    insideColumns[4] = maskIf(x > 0) << 16 | lowBits(min(uGridSize.x - x - 128, 16));
}

// y counts from the top of the grid.
uint confine(uint cells, int word, int y) { return WRAP == 1 ? cells : cells & insideColumns[word] & rowInside(y); }
