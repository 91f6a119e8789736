#version 430
// Steps a rule with a wide neighbourhood. A thread slides down a strip one texel wide: see rules/range_step.glsl.
#include "storage/blocks.glsl"
#include "storage/cell_image.glsl"
#include "rules/range_step.glsl"

layout(local_size_x = 32) in;
uniform int uStripRows, uStripsPerBlock;

void main() {
    int thread = int(gl_GlobalInvocationID.x), index = uFirstBlock + thread / uStripsPerBlock;
    if (index >= uEndBlock) return;
    Block block = blockAt(index);
    int top = thread % uStripsPerBlock * uStripRows, end = min(top + uStripRows, heightOf(block));
    for (int y = top; y < end; ++y) {
        uvec4 next[PLANES];
        stepRow(block, y, y == top, next);
        for (int plane = 0; plane < PLANES; ++plane) storeRow(block.home + ivec2(0, y), plane, next[plane]);
    }
}
