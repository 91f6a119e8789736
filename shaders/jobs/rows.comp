#version 430
// Runs a row job: a file, given as JOB, that works out one texel of cells in every plane.
//
//   void jobRow(Block block, int y, out uvec4 planes[PLANES])
//
// Jobs are in GLSL 330 and write nothing themselves, so that the .frag files here can run the same ones.
#include "storage/blocks.glsl"
#include "storage/cell_image.glsl"
#include JOB

layout(local_size_x = 64) in;

void main() {
    Block block = blockAt(uFirstBlock + int(gl_WorkGroupID.x));
    int y = int(gl_LocalInvocationIndex);
    if (y >= heightOf(block)) return;
    uvec4 planes[PLANES];
    jobRow(block, y, planes);
    for (int plane = 0; plane < PLANES; ++plane) storeRow(block.home + ivec2(0, y), plane, planes[plane]);
}
