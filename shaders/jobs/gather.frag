#version 330
// Runs a gathering job (see gather.comp) into a texture RESULTS_ACROSS wide, in reading order.
#include "storage/blocks.glsl"

uniform int uItems;
#include JOB

out uvec4 result;

void main() {
    uint place = uint(gl_FragCoord.y) * uint(RESULTS_ACROSS) + uint(gl_FragCoord.x);
    int index = min(uFirstBlock + int(place / uint(uItems)), uEndBlock - 1);
    result = jobResult(blockAt(index), int(place % uint(uItems)));
}
