// Whose colours a cell inherits under a rule with a wide neighbourhood: its own, and that of the nearest live neighbour
// in each of the eight directions of the compass. The neighbourhood ends RADIUS cells out, or DIAGONAL cells aslant.

void findSources(Block block, ivec2 offset, uint near, inout Heir cell) {
    int distances[9];
    for (int i = 0; i < 9; ++i) distances[i] = 0;
    uint sought = DIAGONAL > 0 ? 0x1efu : 0xaau;
    for (int distance = 1; distance <= RADIUS && sought != 0u; ++distance) {
        for (int i = 0; i < 9; ++i) {
            if (i == 4 || (sought >> i & 1u) == 0u) continue;
            if (!aliveAt(block, offset + distance * ivec2(i % 3 - 1, i / 3 - 1))) continue;
            distances[i] = distance;
            sought ^= 1u << i;
        }
        if (distance == DIAGONAL) sought &= 0xaau;
    }
    cell.count = 0;
    for (int i = 0; i < 9; ++i) {
        if (i == 4 ? cell.born : distances[i] == 0) continue;
        uint colour = storedColour(farHomeOf(block, offset + distances[i] * ivec2(i % 3 - 1, i / 3 - 1)));
        for (int place = 0; place <= i; ++place) cell.sources[place] = place == cell.count ? colour : cell.sources[place];
        if (i == 4) cell.previous = colour;
        ++cell.count;
    }
}
