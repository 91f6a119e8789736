// A row job (see jobs/rows.comp): one generation of a rule on the 3x3 block.
#include RULE
#include "rules/dying.glsl"

void jobRow(Block block, int y, out uvec4 next[PLANES]) {
    uvec4 west[3], rows[3], east[3], lives = uvec4(0u);
    for (int i = 0; i < 3; ++i) {
        rows[i] = loadRow(block, y + i - 1, 0);
        uint sides = loadSides(block, y + i - 1, 0);
        for (int word = 0; word < 4; ++word) {
            west[i][word] = cellsFrom(rows[i], sides, 32 * word - 1);
            east[i][word] = cellsFrom(rows[i], sides, 32 * word + 1);
        }
    }
    for (int word = 0; word < WORDS; ++word) {
        lives[word] = nextCells(digestOf(west[0][word], rows[0][word], east[0][word]),
                                digestOf(west[2][word], rows[2][word], east[2][word]), west[1][word], rows[1][word],
                                east[1][word], STARTS_ODD == 1);
    }
    advanceRow(block, y, lives, next);
}
