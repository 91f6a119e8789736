#version 330
// Puts a point for each patch of sample.glsl on the larger sample that it is part of, to be added by blending. The
// patch is summed here, where no lane idles as three in four would for a lone fragment, unless sample.comp has SUMMED it.
#include "world/sample.glsl"

uniform sampler2D uPatches;

flat out vec4 vSums;

void main() {
    ivec2 corner;
    Block block = blockAt(blockOfPatch(gl_VertexID, corner));
#if SUMMED
    vSums = texelFetch(uPatches, texelOfPatch(gl_VertexID), 0);
#else
    vSums = vec4(patchAt(block, corner));
#endif
    // An empty patch is clipped away.
    gl_Position = clipPosition(vSums.a > 0.0 ? vec2(sampleHolding(block, corner)) + 0.5 : vec2(-2.0));
    gl_PointSize = 1.0;
}
