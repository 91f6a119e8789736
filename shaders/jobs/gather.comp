#version 430
// Runs a gathering job: a file, given as JOB, with uItems results for each block, which the CPU reads.
//
//   uvec4 jobResult(Block block, int item)
#include "storage/blocks.glsl"

uniform int uItems;
#include JOB

layout(local_size_x = 64) in;
layout(std430, binding = 1) writeonly buffer Results { uvec4 results[]; };
uniform int uFirstGathered;  // The block whose results come first.

void main() {
    uint thread = gl_GlobalInvocationID.x;
    int index = uFirstBlock + int(thread / uint(uItems)), item = int(thread % uint(uItems));
    if (index < uEndBlock) results[(index - uFirstGathered) * uItems + item] = jobResult(blockAt(index), item);
}
