// A row job (see jobs/rows.comp): one generation of a rule on the 3x3 block.
#include "rules/block_lives.glsl"

void jobRow(Block block, int y, out uvec4 next[PLANES]) {
    uvec4 rows[3];
    uint sides[3];
    loadThreeRows(block, y, rows, sides);
    advanceRow(block, y, livesInRow(rows, sides), next);
}
