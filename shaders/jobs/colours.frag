#version 330
// Runs a colour job: see colours.comp.
#include "jobs/page.glsl"
#include JOB

out uvec4 packedWord;

void main() {
    Block block;
    ivec2 offset;
    if (!locate(drawnTexel(), block, offset) || !hasCell(jobCells(block, offset.y), offset.x)) discard;
    packedWord = uvec4(jobColour(block, offset));
}
