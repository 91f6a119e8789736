// A finite grid: one picture of bits, whose blocks are selected as a rectangle.
//
// The last texel of a row has spare bits unless the width is a multiple of 128. With dead edges they are zero. On a
// torus they repeat the row from its start, and are stepped like any other cells, so they stay true copies. That
// leaves only the 16 cells beyond either end of the stored row to be fetched from an odd position.
//
//   WRAP    1 on a torus
//   SEAM    0 if those cells are the halves of whole words, 1 if each 16 lie within a texel, 2 if they may span two
//   SHORT   1 if the grid has so few rows that a kernel may go round it more than once

#include "storage/interleave.glsl"

uniform ivec2 uGridSize, uGridCorner;
uniform ivec3 uSelection;    // The first block's column and row, and the number of columns.
uniform ivec2 uBlockSpacing; // In cells; some stepping kernels take blocks wider or taller than the usual.
uniform ivec2 uSeam;         // Where in the stored row the cells west of its start, and east of its end, begin.

struct Block {
    ivec2 origin, home;
};

Block blockWithHome(ivec2 home) { return Block(uGridCorner + home, home); }

Block blockAt(int index) {
    int row = index / uSelection.z;
    return blockWithHome((uSelection.xy + ivec2(index - row * uSelection.z, row)) * uBlockSpacing);
}

uint maskIf(bool condition) { return condition ? ~0u : 0u; }
uint rowInside(int y) { return maskIf(uint(y) < uint(uGridSize.y)); }

// Beyond a dead edge this is some row of the grid, which the caller masks.
int storedRow(int y) {
#if !WRAP
    return clamp(y, 0, uGridSize.y - 1);
#elif SHORT
    return int(uint(y + 256 * uGridSize.y) % uint(uGridSize.y));
#else
    return y < 0 ? y + uGridSize.y : y >= uGridSize.y ? y - uGridSize.y : y;
#endif
}

uvec4 fetchRow(int x, int y) {
    uvec4 row = texelFetch(uCells, cellTexel(ivec2(x, storedRow(y))), 0);
    return WRAP == 1 ? row : row & rowInside(y);
}

int storedWidth() { return (uGridSize.x + 127) & ~127; }

// 16 cells of a stored row, from any x.
uint sixteenFrom(int x, int y) {
    uint next = SEAM == 2 ? inReadingOrder(fetchRow(min(x + 128, storedWidth() - 1), y)).x : 0u;
    return cellsFrom(inReadingOrder(fetchRow(x, y)), next, x & 127) & 0xffffu;
}

uvec4 loadRow(Block block, int y) { return fetchRow(block.home.x, block.home.y + y); }

uint loadSides(Block block, int y) {
    y += block.home.y;
    bool first = block.home.x == 0, last = block.home.x + 128 >= uGridSize.x;
    int west = first ? uSeam.x : block.home.x - 16, east = last ? uSeam.y : block.home.x + 128;
#if SEAM == 0
    uint sides = fetchRow(west, y).w & 0xffff0000u | fetchRow(east, y).x & 0xffffu;
#else
    uint sides = sixteenFrom(west, y) << 16 | sixteenFrom(east, y);
#endif
    return WRAP == 1 ? sides : sides & (maskIf(!first) << 16 | maskIf(!last) >> 16);
}

uvec4 ownCells(Block block, int y) { return firstCells(uGridSize.x - block.home.x) & rowInside(block.home.y + y); }

ivec2 homeOf(Block block, ivec2 offset) {
    ivec2 home = block.home + offset;
    if (WRAP == 0) return home;
    return home + uGridSize * (ivec2(lessThan(home, ivec2(0))) - ivec2(greaterThanEqual(home, uGridSize)));
}
