// The pass that gathers all the light between the cells, as roots, with a texel for HAZE_SIDE samples squared: softened
// trails, a tight glow and a wide one. Zoomed out, BOOST adds a halo to what lies far from all other life, and leaves
// the light of a full world alone. The fourth channel passes on the cells' shading: see surroundings.glsl.
#include "draw/dim_light.glsl"
#include "draw/sample_light.glsl"

uniform sampler2D uCells, uSharpHaze, uGlow, uSurroundings;
uniform vec2 uGlowTexel;  // The glow's coordinates for each texel of the haze.
uniform float uWideGlow, uBoost;
uniform float uWhiteness;  // See LoadedPalette.

FLOAT_TARGET(0, oHaze);

vec4 pairAt(sampler2D roots, ivec2 texel, ivec2 offset) {
    return lightAt(roots, texel - offset) + lightAt(roots, texel + offset);
}

// A 3x3 tent, or a hexagon and its neighbours. A coarse haze needs neither: magnifying it softens it as much.
vec4 softened(sampler2D roots, ivec2 texel) {
    if (HAZE_SIDE > 1) return meanLight(roots, texel, HAZE_SIDE);
    vec4 sides = pairAt(roots, texel, ivec2(1, 0)) + pairAt(roots, texel, ivec2(0, 1));
    vec4 corners = pairAt(roots, texel, ivec2(1, 1));
    if (HEXAGONS == 0) corners = 0.5 * (corners + pairAt(roots, texel, ivec2(1, -1)));
    return 0.25 * lightAt(roots, texel) + 0.125 * (sides + corners);
}

void shade(ivec2 texel) {
    vec2 place = (vec2(texel) + 0.5) * uGlowTexel;
    vec3 glow = textureLod(uGlow, place, 0.0).rgb, around = textureLod(uSurroundings, place, 0.0).rgb;
    vec4 sharp = softened(uSharpHaze, texel);
    vec3 haze = withoutGrey(sharp.rgb, sharp.a) + uWideGlow * withoutGrey(glow, uWhiteness * strongest(glow));
    haze = withoutOlive(haze) * around.r;
    haze.b += 0.07 * max(haze.r - 2.0 * (haze.g + haze.b), 0.0);  // A dim red passes for brown, and wine does not.
#if BOOST
    vec4 near = softened(uCells, texel);
    haze += near.rgb * (uBoost * around.g / (1.0 + 6.0 * near.a));
#endif
    STORE(oHaze, texel, vec4(sqrt(haze), around.b));
}
