#version 330
// Runs a row job (see rows.comp) for one plane.
#include "jobs/block_fragment.glsl"
#include JOB

uniform int uPlane;
out uvec4 row;

void main() {
    uvec4 planes[PLANES];
    jobRow(vBlock, offsetInBlock().y, planes);
    row = planes[0];
    for (int plane = 1; plane < PLANES; ++plane) row = plane == uPlane ? planes[plane] : row;
}
