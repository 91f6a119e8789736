// The pass that makes the top layer of a DepthStack: the word of bits that holds it, and its colours.
#include "draw/memory.glsl"

uniform SAMPLES uSamples;
uniform usampler2DArray uBits;
uniform int uTopBit;
uniform float uCellsPerSample;

WORD_TARGET(0, oBits);
FLOAT_TARGET(1, oColour);  // The roots of its light.

void shade(ivec2 texel) {
    Present present = presentAt(uSamples, texel);
    uint bit = 1u << (uTopBit & 31), others = texelFetch(uBits, ivec3(texel, uTopBit >> 5), 0).r & ~bit;
    STORE(oBits, texel, uvec4(present.live > 0.0 ? others | bit : others));
    vec3 light = AS_LIGHT == 1 ? lightIn(present.colour) : lightOfCell(present.colour);
    // A dying cell is darker, and so is a sample of many cells that is nearly empty.
    float strength = AS_LIGHT == 1 ? min(3.0 * present.live / uCellsPerSample, 1.0) : sqrt(present.live);
    STORE(oColour, texel, sqrt(vec4(light, strength)));
}
