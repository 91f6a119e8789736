// A gathering job: a block's colours in reading order, four to an item. Those of dead cells mean nothing.
#include "world/shown_colour.glsl"

uvec4 jobResult(Block block, int item) {
    ivec2 first = ivec2(4 * item & (BLOCK_WIDTH - 1), item >> (WORDS == 4 ? 5 : 4));
    uvec4 colours = uvec4(0u), cells = occupiedIn(uCells, block, first.y);
    for (cells &= firstCells(first.x + 4) & ~firstCells(first.x); anyCell(cells);) {
        int x = takeCell(cells);
        colours |= uvec4(equal(ivec4(x & 3), ivec4(0, 1, 2, 3))) * colourAt(block, ivec2(x, first.y));
    }
    return colours;
}
