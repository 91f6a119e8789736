#version 330
// All the light between the cells, in one texture: softened trails, a tight glow and a wide one.

uniform sampler2D uCells, uTrails, uWideGlow;
uniform vec2 uTexel, uWideTexel;
uniform float uGlow;

out vec4 haze;

// A 3x3 tent, from four fetches at the corners of the texel.
vec3 softened(sampler2D source) {
    vec2 low = (gl_FragCoord.xy - 0.5) * uTexel, high = low + uTexel;
    return 0.25 * (textureLod(source, low, 0.0).rgb + textureLod(source, vec2(high.x, low.y), 0.0).rgb +
                   textureLod(source, vec2(low.x, high.y), 0.0).rgb + textureLod(source, high, 0.0).rgb);
}

void main() {
    vec3 glow = 0.16 * softened(uCells) + 0.3 * textureLod(uWideGlow, gl_FragCoord.xy * uWideTexel, 0.0).rgb;
    haze = vec4(softened(uTrails) + uGlow * glow, 0.0);
}
