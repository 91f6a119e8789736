#version 430
// Adds up census.glsl on the GPU, so that little has to be read back. A thread takes a block, and a work group adds its
// own up in shared memory before it touches the totals.

#include "storage/blocks.glsl"
#include "world/census.glsl"

layout(local_size_x = 64) in;
layout(std430, binding = 1) buffer Totals {
    uint populationLow, populationHigh;
    int left, top, right, bottom;  // Inclusive.
} totals;

shared uint population;
shared int left, top, right, bottom;

void main() {
    bool leads = gl_LocalInvocationIndex == 0u;
    if (leads) {
        population = 0u;
        left = top = 0x7fffffff;
        right = bottom = -0x7fffffff;
    }
    barrier();

    int index = uFirstBlock + int(gl_GlobalInvocationID.x);
    Block block = blockAt(min(index, uEndBlock - 1));
    uvec4 found = jobResult(block, 0);
    if (index < uEndBlock && found.x != 0u) {
        ivec2 first = block.origin + ivec2(found.yz & 0xffffu), last = block.origin + ivec2(found.yz >> 16);
        atomicAdd(population, found.x);
        atomicMin(left, first.x);
        atomicMin(top, first.y);
        atomicMax(right, last.x);
        atomicMax(bottom, last.y);
    }
    barrier();

    if (!leads || population == 0u) return;
    if (atomicAdd(totals.populationLow, population) > ~population) atomicAdd(totals.populationHigh, 1u);
    atomicMin(totals.left, left);
    atomicMin(totals.top, top);
    atomicMax(totals.right, right);
    atomicMax(totals.bottom, bottom);
}
