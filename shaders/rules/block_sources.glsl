// Whose colours a cell inherits under a rule on the 3x3 block: the live cells among itself and its NEIGHBOURS.

// `near` has a bit for each live cell of the 3x3 block, in three rows four bits apart. So has NEIGHBOURS.
void findSources(Block block, ivec2 offset, uint near, inout Heir cell) {
    near &= uint(NEIGHBOURS);
    // A newborn under Conway's rule always has three, and a count that is constant makes every mode much shorter.
    cell.count = MIN_SOURCES == MAX_SOURCES ? MAX_SOURCES : bitsIn(near);
    for (int i = 0; i < MAX_SOURCES; ++i) {
        if (i < MIN_SOURCES || near != 0u) {
            int bit = lowestBit(near);
            near &= near - 1u;
            cell.sources[i] = storedColour(homeOf(block, offset + ivec2(bit & 3, bit >> 2) - 1));
            if (bit == 5) cell.previous = cell.sources[i];
        }
    }
}
