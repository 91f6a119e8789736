#version 430
// Adds up census.glsl on the GPU, so that little has to be read back. A thread takes a block.

#include "storage/blocks.glsl"
#include "world/census.glsl"

layout(local_size_x = 64) in;
layout(std430, binding = 1) buffer Totals {
    uint populationLow, populationHigh;
    int left, top, right, bottom;  // Inclusive.
};

void main() {
    int index = uFirstBlock + int(gl_GlobalInvocationID.x);
    if (index >= uEndBlock) return;
    Block block = blockAt(index);

    uvec4 found = jobResult(block, 0);
    if (found.x == 0u) return;

    if (atomicAdd(populationLow, found.x) > ~found.x) atomicAdd(populationHigh, 1u);
    ivec2 first = block.origin + ivec2(found.yz & 0xffffu), last = block.origin + ivec2(found.yz >> 16);
    atomicMin(left, first.x);
    atomicMin(top, first.y);
    atomicMax(right, last.x);
    atomicMax(bottom, last.y);
}
