// A finite grid: one picture of bits, whose blocks are selected as a rectangle.
//
// The last texel of a row has spare bits unless the width is a multiple of 128. With dead edges they are zero. On a
// torus they repeat the row from its start, and are stepped like any other cells, so they stay true copies. That
// leaves only the 16 cells beyond either end of the stored row to be fetched from an odd position.
//
//   WRAP    1 on a torus
//   SEAM    0 if those cells are the halves of whole words, 1 if each 16 lie within a texel, 2 if they may span two
//   SHORT   1 if the grid has so few rows that a kernel may go round it more than once
//   TWISTED 1 if the edges are joined as in storage/joins.glsl. The grid is then stored as if they were dead.
#include "storage/interleave.glsl"

uniform ivec2 uGridSize, uGridCorner;
uniform ivec3 uSelection;    // The first block's column and row, and the number of columns.
uniform ivec2 uBlockSpacing; // In cells; some stepping kernels take blocks wider or taller than the usual.
uniform ivec2 uSeam;         // Where in the stored row the cells west of its start, and east of its end, begin.

struct Block {
    ivec2 origin, home;
};

ivec2 texelOfHome(ivec2 home) { return ivec2(home.x >> 7, home.y); }
ivec2 homeOfTexel(ivec2 texel) { return ivec2(texel.x << 7, texel.y); }

Block blockWithHome(ivec2 home) { return Block(uGridCorner + home, home); }

Block blockAt(int index) {
    int row = index / uSelection.z;
    return blockWithHome((uSelection.xy + ivec2(index - row * uSelection.z, row)) * uBlockSpacing);
}

bool blockHolding(ivec2 home, out Block block) {
    block = blockWithHome(home & -ivec2(BLOCK_WIDTH, BLOCK_ROWS));
    return all(lessThan(home, uGridSize));
}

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

uvec4 fetchRow(int x, int y, int plane) {
    uvec4 row = texelFetch(uCells, cellTexel(ivec2(x, storedRow(y)), plane), 0);
    return WRAP == 1 ? row : row & rowInside(y);
}

int storedWidth() { return (uGridSize.x + 127) & ~127; }

// 16 cells of a stored row, from any x.
uint sixteenFrom(int x, int y, int plane) {
    uint next = SEAM == 2 ? inReadingOrder(fetchRow(min(x + 128, storedWidth() - 1), y, plane)).x : 0u;
    return cellsFrom(inReadingOrder(fetchRow(x, y, plane)), next, x & 127) & 0xffffu;
}

int heightOf(Block block) { return min(uBlockSpacing.y, uGridSize.y - block.home.y); }
uvec4 ownCells(Block block, int y) { return firstCells(uGridSize.x - block.home.x) & rowInside(block.home.y + y); }

uvec4 ownRow(Block block, int y, int plane) {
    return fetchRow(block.home.x, block.home.y + y, plane) & ownCells(block, y);
}

#include "storage/joins.glsl"

ivec2 farHomeOf(Block block, ivec2 offset) {
    return WRAP == 1 || TWISTED == 1 ? joined(block.home + offset) : block.home + offset;
}

ivec2 homeOf(Block block, ivec2 offset) {
    ivec2 home = block.home + offset;
    if (WRAP == 0) return farHomeOf(block, offset);
    return home + uGridSize * (ivec2(lessThan(home, ivec2(0))) - ivec2(greaterThanEqual(home, uGridSize)));
}

uvec4 planeAround(Block block, ivec2 offset, int plane, out int x) {
    ivec2 home = farHomeOf(block, offset);
    x = home.x & 127;
    return fetchRow(clamp(home.x, 0, storedWidth() - 1), home.y, plane) & maskIf(uint(home.x) < uint(storedWidth()));
}

uvec4 rowAround(Block block, ivec2 offset, out int x) { return planeAround(block, offset, 0, x); }

#if TWISTED
#ifndef SEES_STATES
#define SEES_STATES 0
#endif

uint cellBeyond(Block block, int x, int y, int plane) {
    int place;
    uvec4 row = planeAround(block, ivec2(x, y), plane, place);
    return uint(hasCell(row, place));
}

uvec4 loadRow(Block block, int y, int plane) {
    uvec4 row = ownRow(block, y, plane);
    if (plane > 0 && SEES_STATES == 0) return row;
    int width = uGridSize.x - block.home.x;
    for (int x = rowInside(block.home.y + y) != 0u ? width : 0; x <= min(width, 127); ++x) {
        row |= onlyCell(x) * cellBeyond(block, x, y, plane);
    }
    return row;
}

uint loadSides(Block block, int y, int plane) {
    if (plane > 0 && SEES_STATES == 0) return 0u;
    return cellBeyond(block, -1, y, plane) << 31 | cellBeyond(block, 128, y, plane);
}
#else
uvec4 loadRow(Block block, int y, int plane) { return fetchRow(block.home.x, block.home.y + y, plane); }

uint loadSides(Block block, int y, int plane) {
    y += block.home.y;
    bool first = block.home.x == 0, last = block.home.x + 128 >= uGridSize.x;
    int west = first ? uSeam.x : block.home.x - 16, east = last ? uSeam.y : block.home.x + 128;
#if SEAM == 0
    uint sides = fetchRow(west, y, plane).w & 0xffff0000u | fetchRow(east, y, plane).x & 0xffffu;
#else
    uint sides = sixteenFrom(west, y, plane) << 16 | sixteenFrom(east, y, plane);
#endif
    return WRAP == 1 ? sides : sides & (maskIf(!first) << 16 | maskIf(!last) >> 16);
}
#endif
