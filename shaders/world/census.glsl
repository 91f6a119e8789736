// A gathering job: a block's population; its first and last column, and row, as two halves of a word each.

uvec4 jobResult(Block block, int item) {
    int count = 0, firstRow = BLOCK_ROWS, lastRow = 0;
    uvec4 columns = uvec4(0u);
    for (int y = 0; y < BLOCK_ROWS; ++y) {
        uvec4 row = occupiedIn(uCells, block, y);
        count += cellsIn(row);
        columns |= row;
        if (anyCell(row)) {
            firstRow = min(firstRow, y);
            lastRow = y;
        }
    }
    if (count == 0) return uvec4(0u);
    return uvec4(count, firstCell(columns) | lastCell(columns) << 16, firstRow | lastRow << 16, 0);
}
