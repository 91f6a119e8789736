#version 330
// Looks a sample's colour up in the palette, for its live cells and for its trail. A sample of many cells comes
// AS_LIGHT already, since the mean of their light is not the light of their mean colour.

#include "draw/palette.glsl"

uniform sampler2D uPresent, uPast;  // See remember.frag.
uniform float uPhase, uAgeShading, uTrails;
uniform vec4 uInk;  // If its alpha is 1, the colour of every cell.

layout(location = 0) out vec4 cells;  // Linear light times the live share, and that share.
layout(location = 1) out vec4 trail;

const float MIDDLE_TONE = 0.72, TRAIL_TONE = 0.5;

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
    float shading = uAgeShading * (0.24 * past.z - 0.06);
#if AS_LIGHT
    float lighter = 1.0 + shading / MIDDLE_TONE, darker = TRAIL_TONE / MIDDLE_TONE;  // Light is the cube of tone.
    vec3 alive = present.rgb * (lighter * lighter * lighter), dead = present.rgb * (darker * darker * darker);
#else
    float chroma = min(length(present.yz), 1.0);
    float hue = chroma > 0.0 ? atan(present.z, present.y) / 6.2831853 : 0.0;
    vec3 alive = lookUp(hue, min(visibleTone(present.x) + shading * chroma, 1.0), chroma);
    // Taken from the palette at a low tone, not dimmed from the cell's colour, which would turn it grey.
    vec3 dead = TRAILS == 1 ? lookUp(hue, TRAIL_TONE, chroma) : vec3(0.0);
#endif

    float share = mix(past.w, present.w, smoothstep(0.0, 1.0, uPhase));
#if BOOST
    if (share > 0.0) share = max(share, 0.9 * loneliness());
#endif
    cells = vec4(mix(alive, uInk.rgb, uInk.a), 1.0) * share;
    trail = vec4(dead * uTrails * (0.6 * past.x + 0.7 * past.y * past.y * past.y + 0.13 * past.y), 0.0);
}
