// Reads a DepthStack: see src/render/depth_stack.hpp. A column is the samples of one place, and a layer's age counts
// from 0 for the present.
#include "draw/lens.glsl"
#include "draw/roots.glsl"

uniform usampler2DArray uBits;
uniform sampler2DArray uColours;
uniform int uTopBit, uTopColour, uCapacity;
uniform vec2 uCount;

// `column` is its middle. `slab` may have gone once round the ring.
uint slabAt(Lens lens, vec2 column, float slab) {
    if (REPEATS == 1) column = folded(lens, column);
    vec2 within = clamp(column, vec2(0.0), uCount - 0.5);
    uint bits = texelFetch(uBits, ivec3(within, slab < float(SLABS) ? slab : slab - float(SLABS)), 0).r;
    return within == column ? bits : 0u;
}

// The layers from age `first` on, the youngest lowest. None lives above the present.
uint layersFrom(Lens lens, vec2 column, int first) {
    int bit = uTopBit + max(first, 0), within = bit & 31;
    float slab = float(bit >> 5);
    uint bits = slabAt(lens, column, slab) >> within | slabAt(lens, column, slab + 1.0) << 1 << (31 - within);
    return bits << max(-first, 0);
}

// Light, and how strongly it shows.
vec4 colourAt(Lens lens, vec2 column, int age) {
    int layer = uTopColour + age;
    if (REPEATS == 1) column = folded(lens, column);
    return squared(texelFetch(uColours, ivec3(clamp(column, vec2(0.0), uCount - 0.5), layer < uCapacity ? layer : layer - uCapacity), 0));
}
