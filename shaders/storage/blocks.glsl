// How kernels see a world, finite or infinite.
//
// Cells are bits. A texel is a row of BLOCK_WIDTH cells in WORDS words, cell x at bit x % 32 of word x / 32; it is
// passed around as a uvec4 whose spare words are zero. There are PLANES such pictures: plane 0 holds the live cells,
// and any others the bits of each cell's state, less one. A block is BLOCK_ROWS such rows. The engine
// selects some blocks and numbers them, and the file given as STORAGE says where they are:
//
//   Block blockAt(int index)                  .origin is its corner in the world, .home that in the textures, in cells
//   bool  blockHolding(ivec2 home, out Block) the block that lies at a place in the textures, selected or not, if any
//   int   heightOf(Block)                     the rows of it that the world has
//   uvec4 ownCells(Block, int y)              which bits of a row are cells of the world; y counts from the block's top
//   uvec4 ownRow(Block, int y, int plane)     those bits of that row
//   uvec4 loadRow(Block, int y, int plane)    a row as its neighbours see it, up to 16 rows outside the block
//   uint  loadSides(Block, int y, int plane)  the 16 cells east of that row in the low half, the 16 west in the high
//   ivec2 homeOf(Block, ivec2 offset)         where a cell of the block, or one beside it, lies in the textures
//   ivec2 farHomeOf(Block, ivec2 offset)      the same up to 64 cells away, or 128 if LOOKS_PAST_A_TILE is defined
//   uvec4 planeAround(Block, ivec2 offset, int plane, out int x)   the texel at farHomeOf(), and the cell's place in it
//   uvec4 rowAround(Block, ivec2 offset, out int x)                the same for the live cells
//
// On a TWISTED grid, loadRow() and loadSides() are right for only one cell beyond an edge, and only in plane 0 unless
// the rule SEES_STATES.
#include "common/bits.glsl"

const int BLOCK_WIDTH = 32 * WORDS, BLOCK_ROWS = 64;

uniform usampler2DArray uCells;
uniform ivec3 uCellPages, uColourPages;
uniform int uFirstBlock, uEndBlock;  // The selected blocks that this dispatch covers.

// A shader that writes cells is compiled for its number of planes. One that only reads them serves for any number, so
// that the picture need not wait for new ones when the rule changes.
#ifndef PLANES
uniform int uPlanes;
#define PLANES uPlanes
#endif

// A picture too large for a texture is cut into pages, a layer each. `pages` holds log2 of a page's width and height,
// and the number of pages across. CELLS_PAGED and COLOURS_PAGED are 0 where there is only one.
ivec3 paged(bool cut, ivec2 position, ivec3 pages) {
    if (!cut) return ivec3(position, 0);
    ivec2 page = position >> pages.xy;
    return ivec3(position - (page << pages.xy), page.y * pages.z + page.x);
}

// Where the texel that holds a cell lies in the picture of bits, and the other way round. The STORAGE defines them.
ivec2 texelOfHome(ivec2 home);
ivec2 homeOfTexel(ivec2 texel);

ivec3 cellTexel(ivec2 home, int plane) {
    ivec3 texel = paged(CELLS_PAGED == 1, texelOfHome(home), uCellPages);
    return ivec3(texel.xy, texel.z * PLANES + plane);
}
ivec3 colourTexel(ivec2 home) { return paged(COLOURS_PAGED == 1, home, uColourPages); }

const uvec4 WHOLE_ROW = WORDS == 4 ? uvec4(~0u) : uvec4(~0u, ~0u, 0u, 0u);

uvec4 firstCells(int count) {
    return uvec4(lowBits(count), lowBits(count - 32), lowBits(count - 64), lowBits(count - 96)) & WHOLE_ROW;
}

bool anyCell(uvec4 row) { return (row.x | row.y | row.z | row.w) != 0u; }

// The first live cell of a row that has one.
int firstCell(uvec4 row) {
    uint word = row.x != 0u ? row.x : row.y != 0u ? row.y : row.z != 0u ? row.z : row.w;
    return (row.x != 0u ? 0 : row.y != 0u ? 32 : row.z != 0u ? 64 : 96) + lowestBit(word);
}

int lastCell(uvec4 row) {
    uint word = row.w != 0u ? row.w : row.z != 0u ? row.z : row.y != 0u ? row.y : row.x;
    return (row.w != 0u ? 96 : row.z != 0u ? 64 : row.y != 0u ? 32 : 0) + highestBit(word);
}

int cellsIn(uvec4 row) { return bitsIn(row.x) + bitsIn(row.y) + bitsIn(row.z) + bitsIn(row.w); }

uvec4 onlyCell(int x) { return uvec4(equal(ivec4(x >> 5), ivec4(0, 1, 2, 3))) << (x & 31); }

bool hasCell(uvec4 row, int x) { return anyCell(row & onlyCell(x)); }

// Removes the first live cell of a row that has one, and returns its position.
int takeCell(inout uvec4 row) {
    int x = firstCell(row);
    row ^= onlyCell(x);
    return x;
}

// Choosing by comparison keeps the row in registers, where an index would put it in memory.
uint wordOf(uvec4 row, uint sides, int word) {
    return word < 0 || word >= WORDS ? sides : word == 0 ? row.x : word == 1 ? row.y : word == 2 ? row.z : row.w;
}

// The cells of a row from x on, which are right as far as 16 cells beyond either end of it.
uint cellsFrom(uvec4 row, uint sides, int x) {
    int word = x >> 5, bit = x & 31;
    return wordOf(row, sides, word) >> bit | wordOf(row, sides, word + 1) << 1 << (31 - bit);
}

#include STORAGE

// The live cells of row y, and of those above and beneath it.
void loadThreeRows(Block block, int y, out uvec4 rows[3], out uint sides[3]) {
    for (int i = 0; i < 3; ++i) {
        rows[i] = loadRow(block, y + i - 1, 0);
        sides[i] = loadSides(block, y + i - 1, 0);
    }
}

bool aliveAt(Block block, ivec2 offset) {
    int x;
    uvec4 row = rowAround(block, offset, x);
    return hasCell(row, x);
}

// The live cells among `count`, at most 16, from an offset within 16 cells of the block.
uint cellsAround(Block block, ivec2 offset, int count) {
#if TWISTED
    uint cells = 0u;
    for (int i = 0; i < count; ++i) cells |= uint(aliveAt(block, offset + ivec2(i, 0))) << i;
    return cells;
#else
    return cellsFrom(loadRow(block, offset.y, 0), loadSides(block, offset.y, 0), offset.x) & lowBits(count);
#endif
}

// The cells of a row that are not dead, in uCells or in the other texture of the pair.
uvec4 occupiedIn(usampler2DArray cells, Block block, int y) {
    uvec4 row = uvec4(0u);
    ivec2 home = block.home + ivec2(0, min(y, heightOf(block) - 1));
    for (int plane = 0; plane < PLANES; ++plane) row |= texelFetch(cells, cellTexel(home, plane), 0);
    return row & ownCells(block, y);
}

// Of a cell that is not dead.
uint stateAt(Block block, ivec2 offset) {
    uint above = 0u;
    for (int plane = 1; plane < PLANES; ++plane) {
        above |= uint(hasCell(ownRow(block, offset.y, plane), offset.x)) << (plane - 1);
    }
    return above + 1u;
}
