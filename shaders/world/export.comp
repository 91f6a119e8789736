#version 430
// Copies the selected blocks into buffers that the CPU reads: their rows and, WITH_COLOURS, their live cells' colours.

#include "storage/blocks.glsl"
#include "storage/row_threads.glsl"
#include "world/shown_colour.glsl"

layout(std430, binding = 1) writeonly buffer Rows { uvec4 rows[]; };
layout(std430, binding = 2) writeonly buffer Colours { uint colours[]; };

void main() {
    Block block = blockAt(blockIndex());
    int y = rowInBlock(), place = int(gl_GlobalInvocationID.x);
    uvec4 live = liveCells(block, y);
    rows[place] = live;
#if WITH_COLOURS
    while (anyCell(live)) {
        int x = takeCell(live);
        colours[place * BLOCK_WIDTH + x] = colourAt(block, ivec2(x, y));
    }
#endif
}
