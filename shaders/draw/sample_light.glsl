// Reads the targets of light.glsl.
#include "draw/roots.glsl"

uniform ivec2 uLastSample;

// The edges of the texture go on for ever.
vec4 lightAt(sampler2D roots, ivec2 texel) { return squared(texelFetch(roots, clamp(texel, ivec2(0), uLastSample), 0)); }

// The mean of the square of samples that one texel of a texture `side` times coarser stands for.
vec4 meanLight(sampler2D roots, ivec2 coarseTexel, int side) {
    vec4 sum = vec4(0.0);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) sum += lightAt(roots, coarseTexel * side + ivec2(x, y));
    }
    return sum / float(side * side);
}
