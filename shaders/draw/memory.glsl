// What the renderer is shown of a sample, and what it remembers. Samples are as in src/core/samples.hpp: single cells
// or, AS_LIGHT, sums of many.

#include "draw/palette.glsl"

// A colour is 24 bits of a cell's hue, tone and chroma or, with this bit set, of the roots of red, green and blue.
const uint IS_LIGHT = 1u << 24;

uint colourOfLight(vec3 light) {
    ivec3 roots = ivec3(255.0 * sqrt(min(light, 1.0)) + 0.5);
    return IS_LIGHT | uint(roots.r | roots.g << 8 | roots.b << 16);
}

vec3 lightIn(uint colour) {
    vec3 root = vec3(ivec3(int(colour)) >> ivec3(0, 8, 16) & 0xff) / 255.0;
    return root * root;
}

// As lookUp() takes them, but that the tone may be too dark to be seen.
vec3 hueToneChromaIn(uint colour) {
    ivec3 fields = ivec3(int(colour)) >> ivec3(0, 10, 18) & ivec3(0x3ff, 0xff, 0x3f);
    return (vec3(fields) + vec3(0.5, 0.0, 0.0)) / vec3(1024.0, 255.0, 63.0);
}

vec3 lightOfCell(uint colour) {
    vec3 cell = hueToneChromaIn(colour);
    return lookUp(cell.x, visibleTone(cell.y), cell.z);
}

struct Present {
    uint colour;
    float live;  // Cells, of which a dying one counts for less.
};

#if AS_LIGHT
#define SAMPLES sampler2D

Present presentAt(SAMPLES samples, ivec2 texel) {
    vec4 sums = texelFetch(samples, texel, 0);
    return Present(colourOfLight(sums.rgb / max(sums.a, 1e-3)), sums.a);
}
#else
#define SAMPLES usampler2D

Present presentAt(SAMPLES samples, ivec2 texel) {
    uint word = texelFetch(samples, texel, 0).r;
    return Present(word >> 8, float(int(word & 0xffu)) / 255.0);
}
#endif

struct Memory {
    uint colour;      // It outlives its cells, for the trail's sake.
    float lastShare;  // The live share one generation ago.
    vec3 fading;      // The short trail, the long trail and youth.
};

// The steps that each of those three is stored in. The long trail needs the most: it may fade by 1 in 800 at a time.
const vec3 FADING_STEPS = vec3(1023.0, 65535.0, 63.0);

// Packing what was unpacked changes nothing.
uvec2 packMemory(Memory memory) {
    uvec3 fading = uvec3(ivec3(memory.fading * FADING_STEPS + 0.5));
    return uvec2(memory.colour << 7 | uint(int(127.0 * sqrt(memory.lastShare) + 0.5)),
                 fading.x | fading.y << 10 | fading.z << 26);
}

Memory unpackMemory(uvec2 words) {
    float root = float(int(words.x & 0x7fu)) / 127.0;
    ivec3 fading = ivec3(words.yyy >> uvec3(0, 10, 26)) & ivec3(FADING_STEPS);
    return Memory(words.x >> 7, root * root, vec3(fading) / FADING_STEPS);
}
