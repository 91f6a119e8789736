// Who lives next under a rule on the 3x3 block, for a kernel that takes one generation and has the rows at hand.
#include RULE
#include "rules/dying.glsl"

// For 32 cells. Each row is three words, from west to east, of which only the nearest bit matters to either side.
uint livesAmid(uvec3 above, uvec3 level, uvec3 beneath) {
    uvec3 middle = uvec3(above.y, level.y, beneath.y);
    uvec3 west = middle << 1 | uvec3(above.x, level.x, beneath.x) >> 31;
    uvec3 east = middle >> 1 | uvec3(above.z, level.z, beneath.z) << 31;
    return nextCells(digestOf(west.x, middle.x, east.x), digestOf(west.z, middle.z, east.z), west.y, middle.y, east.y,
                     STARTS_ODD == 1);
}

uvec3 wordsAround(uvec4 row, uint sides, int word) {
    return uvec3(wordOf(row, sides, word - 1), wordOf(row, sides, word), wordOf(row, sides, word + 1));
}

// For the middle one of three rows, as loadRow() and loadSides() give them.
uvec4 livesInRow(uvec4 rows[3], uint sides[3]) {
    uvec4 lives = uvec4(0u);
    for (int word = 0; word < WORDS; ++word) {
        lives[word] = livesAmid(wordsAround(rows[0], sides[0], word), wordsAround(rows[1], sides[1], word),
                                wordsAround(rows[2], sides[2], word));
    }
    return lives;
}
