// A gathering job: a block's rows, one plane after another.

uvec4 jobResult(Block block, int item) { return ownRow(block, item & (BLOCK_ROWS - 1), item >> 6); }
