// What the renderer is shown of a sample, and what it remembers. Samples are as in src/core/samples.hpp: single cells
// or, AS_LIGHT, sums of many.

struct Present {
    uint colour;  // 24 bits: a cell's hue, tone and chroma, or the roots of the mean red, green and blue.
    float live;   // Cells, of which a dying one counts for less.
};

#if AS_LIGHT
#define SAMPLES sampler2D

Present presentAt(SAMPLES samples, ivec2 texel) {
    vec4 sums = texelFetch(samples, texel, 0);
    ivec3 roots = ivec3(255.0 * sqrt(min(sums.rgb / max(sums.a, 1e-3), 1.0)) + 0.5);
    return Present(uint(roots.r | roots.g << 8 | roots.b << 16), sums.a);
}
#else
#define SAMPLES usampler2D

Present presentAt(SAMPLES samples, ivec2 texel) {
    uint word = texelFetch(samples, texel, 0).r;
    return Present(word >> 8, float(int(word & 0xffu)) / 255.0);
}
#endif

struct Memory {
    uint colour;      // As in Present. It outlives its cells, for the trail's sake.
    float lastShare;  // The live share one generation ago.
    vec3 fading;      // The short trail, the long trail and youth.
};

// The steps that each of those three is stored in. The long trail needs the most: it may fade by 1 in 800 at a time.
const vec3 FADING_STEPS = vec3(1023.0, 65535.0, 63.0);

// Packing what was unpacked changes nothing.
uvec2 packMemory(Memory memory) {
    uvec3 fading = uvec3(ivec3(memory.fading * FADING_STEPS + 0.5));
    return uvec2(memory.colour << 8 | uint(int(255.0 * sqrt(memory.lastShare) + 0.5)),
                 fading.x | fading.y << 10 | fading.z << 26);
}

Memory unpackMemory(uvec2 words) {
    float root = float(int(words.x & 0xffu)) / 255.0;
    ivec3 fading = ivec3(words.yyy >> uvec3(0, 10, 26)) & ivec3(FADING_STEPS);
    return Memory(words.x >> 8, root * root, vec3(fading) / FADING_STEPS);
}
