// How kernels see a world, finite or infinite.
//
// Cells are bits. A texel is a row of BLOCK_WIDTH cells in WORDS words, cell x at bit x % 32 of word x / 32; it is
// passed around as a uvec4 whose spare words are zero. A block is a column of BLOCK_ROWS texels. The engine selects
// some blocks and numbers them, and the file given as STORAGE says where they are:
//
//   Block blockAt(int index)                 .origin is its corner in the world, .home that in the textures, in cells
//   uvec4 loadRow(Block, int y)              y counts from the block's top, and may be up to 16 rows outside it
//   uint  loadSides(Block, int y)            the 16 cells east of that row in the low half, the 16 west in the high
//   uvec4 ownCells(Block, int y)             which bits of a row of the block are cells of the world
//   ivec2 homeOf(Block, ivec2 offset)        where a cell of the block, or one beside it, lies in the textures

const int BLOCK_WIDTH = 32 * WORDS, BLOCK_ROWS = 64;

uniform usampler2DArray uCells;
uniform ivec3 uCellPages, uColourPages;
uniform int uFirstBlock, uEndBlock;  // The selected blocks that this dispatch covers.

// A picture too large for a texture is cut into pages, a layer each. `pages` holds log2 of a page's width and height,
// and the number of pages across.
ivec3 paged(ivec2 position, ivec3 pages) {
    ivec2 page = position >> pages.xy;
    return ivec3(position - (page << pages.xy), page.y * pages.z + page.x);
}

ivec3 cellTexel(ivec2 home) { return paged(ivec2(home.x >> (WORDS == 4 ? 7 : 6), home.y), uCellPages); }
ivec3 colourTexel(ivec2 home) { return paged(home, uColourPages); }

const uvec4 WHOLE_ROW = WORDS == 4 ? uvec4(~0u) : uvec4(~0u, ~0u, 0u, 0u);

uint lowBits(int count) { return count >= 32 ? ~0u : (1u << max(count, 0)) - 1u; }
uvec4 firstCells(int count) {
    return uvec4(lowBits(count), lowBits(count - 32), lowBits(count - 64), lowBits(count - 96)) & WHOLE_ROW;
}

bool anyCell(uvec4 row) { return (row.x | row.y | row.z | row.w) != 0u; }

// The first live cell of a row that has one.
int firstCell(uvec4 row) {
    uint word = row.x != 0u ? row.x : row.y != 0u ? row.y : row.z != 0u ? row.z : row.w;
    return (row.x != 0u ? 0 : row.y != 0u ? 32 : row.z != 0u ? 64 : 96) + findLSB(word);
}

uvec4 onlyCell(int x) { return uvec4(equal(ivec4(x >> 5), ivec4(0, 1, 2, 3))) << (x & 31); }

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
