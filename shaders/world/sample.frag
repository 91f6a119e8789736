#version 330
// Writes samples that are one patch of sample.glsl each. It follows sample.vert.
#include "world/sample.glsl"

flat in int vBlockIndex;
#if AS_LIGHT
out vec4 result;
#else
out uvec4 result;
#endif

void main() {
    Block block = blockAt(vBlockIndex);
    result = patchAt(block, uSampleCorner + (ivec2(gl_FragCoord.xy) << patchLevel()) - block.origin);
}
