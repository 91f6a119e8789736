// A gathering job: sums of hashes over the cells of a few rows, two of position and state, and two with colour too.
#include "common/hash.glsl"
#include "world/shown_colour.glsl"

uniform uvec2 uHighKey, uLowKey;

uvec4 jobResult(Block block, int item) {
    int rowsEach = BLOCK_ROWS / uItems;
    uvec4 sums = uvec4(0u);
    for (int y = item * rowsEach; y < (item + 1) * rowsEach; ++y) {
        for (uvec4 cells = occupiedIn(uCells, block, y); anyCell(cells);) {
            ivec2 offset = ivec2(takeCell(cells), y), cell = block.origin + offset;
            uvec2 terms = uvec2(cellHash(uHighKey, cell), cellHash(uLowKey, cell));
            uint state = stateAt(block, offset), colour = colourAt(block, offset);
            if (state > 1u) terms = uvec2(mixBits(terms.x + state), mixBits(terms.y + state));
            sums += uvec4(terms, mixBits(terms.x ^ colour), mixBits(terms.y ^ colour));
        }
    }
    return sums;
}
