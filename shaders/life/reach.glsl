// Which of the 3x3 tiles around one, as a mask in reading order, have some of its cells within MARGIN.

// The OR of some rows: those near the tile's top, all of them, and those near its bottom.
struct Bands {
    uvec2 top, whole, bottom;
};

const Bands NO_BANDS = Bands(uvec2(0u), uvec2(0u), uvec2(0u));

void note(inout Bands bands, int y, uvec2 row) {
    bands.top |= y < MARGIN ? row : uvec2(0u);
    bands.whole |= row;
    bands.bottom |= y >= BLOCK_ROWS - MARGIN ? row : uvec2(0u);
}

uint reachOfBand(uvec2 band) {
    uvec4 row = uvec4(band, 0u, 0u);
    return uint(anyCell(row & firstCells(MARGIN))) | uint(anyCell(row)) << 1 | uint(anyCell(row & ~firstCells(64 - MARGIN))) << 2;
}

uint reachOf(Bands bands) { return reachOfBand(bands.top) | reachOfBand(bands.whole) << 3 | reachOfBand(bands.bottom) << 6; }
