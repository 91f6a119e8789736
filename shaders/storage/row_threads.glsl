// For the kernels in which a work group takes a block, and a thread one row of it.

layout(local_size_x = 64) in;

int blockIndex() { return uFirstBlock + int(gl_WorkGroupID.x); }
int rowInBlock() { return int(gl_LocalInvocationIndex); }

// A row without the copies and spare bits at the edge of a finite grid.
uvec4 liveCells(Block block, int y) { return loadRow(block, y) & ownCells(block, y); }
