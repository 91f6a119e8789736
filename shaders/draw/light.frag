#version 330
// Looks a sample's colour up in the palette, for its live cells and for its trail.

uniform sampler2D uPresent, uPast;  // See remember.frag.
uniform sampler3D uPalette;         // See PaletteTable in src/render/palette.hpp.
uniform float uPhase, uAgeShading, uTrails;
uniform vec4 uInk;  // If its alpha is 1, the colour of every cell.

layout(location = 0) out vec4 cells;  // Linear light times the live share, and that share.
layout(location = 1) out vec4 trail;

vec3 lookUp(float hue, float tone, float chroma) {
    vec3 size = vec3(textureSize(uPalette, 0));
    return textureLod(uPalette, (vec3(hue, tone, chroma) * (size - vec3(0.0, 1.0, 1.0)) + 0.5) / size, 0.0).rgb;
}

// 1 if the samples around this one are empty, falling to 0 as they fill.
float loneliness() {
    float company = 0.0;
    ivec2 offset = ivec2(4, 1), last = textureSize(uPresent, 0) - 1;
    for (int turn = 0; turn < 4; ++turn) {
        offset = ivec2(-offset.y, offset.x);
        company += sign(texelFetch(uPresent, clamp(ivec2(gl_FragCoord.xy) + offset, ivec2(0), last), 0).w);
        company += sign(texelFetch(uPresent, clamp(ivec2(gl_FragCoord.xy) + 2 * offset.yx, ivec2(0), last), 0).w);
    }
    return max(1.0 - company / 2.0, 0.0);
}

void main() {
    vec4 present = texelFetch(uPresent, ivec2(gl_FragCoord.xy), 0), past = texelFetch(uPast, ivec2(gl_FragCoord.xy), 0);
    float chroma = min(length(present.yz), 1.0);
    float hue = chroma > 0.0 ? atan(present.z, present.y) / 6.2831853 : 0.0;
    // The darkest pixels of an imported image are lifted clear of the background.
    float tone = max(present.x, 0.34 + 0.42 * present.x);

    float share = mix(past.w, present.w, smoothstep(0.0, 1.0, uPhase));
#if BOOST
    if (share > 0.0) share = max(share, 0.9 * loneliness());
#endif
    float shaded = min(tone + uAgeShading * (0.27 * past.z - 0.07) * chroma, 1.0);
    cells = vec4(mix(lookUp(hue, shaded, chroma), uInk.rgb, uInk.a), 1.0) * share;

#if TRAILS
    // Taken from the palette at a low tone, not dimmed from the cell's colour, which would turn it grey.
    trail = vec4(lookUp(hue, 0.5, chroma) * uTrails * (0.55 * past.x + 0.75 * past.y * past.y + 0.25 * past.y), 0.0);
#else
    trail = vec4(0.0);
#endif
}
