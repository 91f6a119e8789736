#version 330
// Runs a colour job: see colours.comp.
#include "jobs/page.glsl"
#include JOB

out uvec4 packedWord;

void main() {
    Block block;
    ivec2 offset;
    // The cells are fetched whether or not there is a block: in the other order, Mesa 22's softpipe reads no colours.
    bool found = locate(drawnTexel(), block, offset);
    if (!hasCell(jobCells(block, offset.y), offset.x) || !found) discard;
    packedWord = uvec4(jobColour(block, offset));
}
