#version 330
// Writes samples that are no larger than a block, and so are one patch of sample.glsl each.
#include "jobs/block_fragment.glsl"
#include "world/sample.glsl"

layout(location = 0) out uvec4 layers[4];

void main() {
    uvec4 totals = patchTotals(vBlock, offsetInBlock() << uLevel, 1 << uLevel);
    layers[0] = totals.xxxx;
    layers[1] = totals.yyyy;
    layers[2] = totals.zzzz;
    layers[3] = totals.wwww;
}
