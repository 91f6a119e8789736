// Whose colours a cell inherits under a rule with a wide neighbourhood: its own, and that of the first live candidate
// in each of the eight directions of the compass. See RangeRule::sourceCandidates().
//
// Directions are numbered as the cells of a 3x3 block, and candidates are ranked from 1 to LAST_RANK. Unless they are
// LISTED, they lie on straight lines.
#include "rules/range_table.glsl"

// Generated for the rule: uint directionsWith(int rank), with a bit for each that has so many candidates.
#include DIRECTIONS

// Rank 0 is the cell itself.
ivec2 candidate(int direction, int rank) {
#if LISTED
    return rank == 0 ? ivec2(0) : listItem(uRangeTable, FIRST_CANDIDATE + 9 * (rank - 1) + direction).xy;
#else
    return rank * ivec2(direction % 3 - 1, direction / 3 - 1);
#endif
}

void findSources(Block block, ivec2 offset, uint near, inout Heir cell) {
    int ranks[9];
    for (int i = 0; i < 9; ++i) ranks[i] = 0;
    uint sought = directionsWith(1);
    for (int rank = 1; rank <= LAST_RANK && sought != 0u; ++rank) {
        for (int i = 0; i < 9; ++i) {
            if (i == 4 || (sought >> i & 1u) == 0u) continue;
            if (!aliveAt(block, offset + candidate(i, rank))) continue;
            ranks[i] = rank;
            sought ^= 1u << i;
        }
        sought &= directionsWith(rank + 1);
    }
    cell.count = 0;
    for (int i = 0; i < 9; ++i) {
        if (i == 4 ? cell.born : ranks[i] == 0) continue;
        uint colour = storedColour(farHomeOf(block, offset + candidate(i, ranks[i])));
        for (int place = 0; place <= i; ++place) cell.sources[place] = place == cell.count ? colour : cell.sources[place];
        if (i == 4) cell.previous = colour;
        ++cell.count;
    }
}
