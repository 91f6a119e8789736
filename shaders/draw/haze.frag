#version 330
// All the light between the cells, in one texture: softened trails, a tight glow and a wide one. Zoomed out,
// BOOST adds a halo to what lies far from all other life, and leaves the light of a full world alone.

uniform sampler2D uCells, uTrails, uWideGlow;
uniform vec2 uTexel, uWideTexel;
uniform float uGlow, uBoost;

out vec4 haze;

// A 3x3 tent, from four fetches at the corners of the texel. Two of them cover a hexagon and its neighbours.
vec4 softened(sampler2D source) {
    vec2 low = (gl_FragCoord.xy - 0.5) * uTexel, high = low + uTexel;
    if (HEXAGONS == 1) return 0.5 * (textureLod(source, low, 0.0) + textureLod(source, high, 0.0));
    return 0.25 * (textureLod(source, low, 0.0) + textureLod(source, vec2(high.x, low.y), 0.0) +
                   textureLod(source, vec2(low.x, high.y), 0.0) + textureLod(source, high, 0.0));
}

// 1 in an island of life on an empty plane, and 0 within anything as full as the ash of a soup.
float remoteness(vec2 middle) {
    float around = 0.0;
    vec2 offset = vec2(37.0, 15.0);
    for (int turn = 0; turn < 8; ++turn) {
        offset = mat2(0.7071, 0.7071, -0.7071, 0.7071) * offset;
        around += textureLod(uWideGlow, (middle + offset) * uWideTexel, 0.0).a;
    }
    return 1.0 - smoothstep(0.001, 0.006, around / 8.0);
}

void main() {
    vec4 near = softened(uCells), wide = textureLod(uWideGlow, gl_FragCoord.xy * uWideTexel, 0.0);
    haze = softened(uTrails) + uGlow * (0.16 * near + 0.3 * wide);
#if BOOST
    haze += near * (uBoost * remoteness(gl_FragCoord.xy) / (1.0 + 6.0 * near.a));
#endif
}
