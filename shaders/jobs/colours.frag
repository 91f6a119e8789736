#version 330
// Runs a colour job: see colours.comp.
#include "jobs/block_fragment.glsl"
#include JOB

out uvec4 packedWord;

void main() {
    ivec2 offset = offsetInBlock();
    if (!hasCell(jobCells(vBlock, offset.y), offset.x)) discard;
    packedWord = uvec4(jobColour(vBlock, offset));
}
