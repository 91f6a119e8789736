#version 330
// Runs a row job (see rows.comp) for one plane.
#include "jobs/page.glsl"
#include JOB

uniform int uPlane;
out uvec4 row;

void main() {
    Block block;
    ivec2 offset;
    row = uvec4(0u);
    if (!locate(homeOfTexel(drawnTexel()), block, offset)) return;
    uvec4 planes[PLANES];
    jobRow(block, offset.y, planes);
    for (int plane = 0; plane < PLANES; ++plane) row = plane == uPlane ? planes[plane] : row;
}
