// The bounds of some cells within a tile of the plane.

struct Extent {
    uvec2 columns;  // The OR of its rows.
    int top, bottom;
};

const Extent NO_EXTENT = Extent(uvec2(0u), BLOCK_ROWS, 0);

void extend(inout Extent extent, int y, uvec2 row) {
    bool holds = (row.x | row.y) != 0u;
    extent.columns |= row;
    extent.top = min(extent.top, holds ? y : BLOCK_ROWS);
    extent.bottom = max(extent.bottom, holds ? y : 0);
}

// As TileExtent in src/engines/gpu/storage/tile_pool.hpp: 0 if empty, else left, top, right and bottom, a byte each,
// the last two exclusive.
uint packedExtent(Extent extent) {
    uvec4 columns = uvec4(extent.columns, 0u, 0u);
    if (!anyCell(columns)) return 0u;
    return uint(firstCell(columns) | extent.top << 8 | (lastCell(columns) + 1) << 16 | (extent.bottom + 1) << 24);
}

uniform usampler2DArray uNextCells;

// Of the cells that are not dead in either texture of the pair.
Extent extentOf(Block tile) {
    Extent extent = NO_EXTENT;
    for (int y = 0; y < BLOCK_ROWS; ++y) extend(extent, y, (occupiedIn(uCells, tile, y) | occupiedIn(uNextCells, tile, y)).xy);
    return extent;
}
