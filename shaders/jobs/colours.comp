#version 430
// Runs a colour job: a file, given as JOB, that chooses cells and colours them.
//
//   uvec4 jobCells(Block block, int y)
//   uint  jobColour(Block block, ivec2 offset)
#include "storage/blocks.glsl"
#include "storage/colour_image.glsl"
#include JOB

layout(local_size_x = 64) in;

void main() {
    Block block = blockAt(uFirstBlock + int(gl_WorkGroupID.x));
    int y = int(gl_LocalInvocationIndex);
    for (uvec4 cells = jobCells(block, y); anyCell(cells);) {
        ivec2 offset = ivec2(takeCell(cells), y);
        storeColour(block.home + offset, jobColour(block, offset));
    }
}
