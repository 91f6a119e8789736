// The light of a sample, for remember.glsl. Both targets hold roots: see roots.glsl.
#include "draw/palette.glsl"

uniform ivec2 uLastSample;
uniform float uEased;  // How far the last generation has eased in, from 0 to 1.
uniform float uAgeShading, uTrails, uTightGlow;
uniform vec3 uInk;  // With INK, the colour of every cell.

FLOAT_TARGET(1, oCells);  // Light times the live share, and that share.
#if HAZE
FLOAT_TARGET(2, oSharpHaze);  // The trail and the tight glow, before haze.glsl softens them.
#endif

const float MIDDLE_TONE = 0.72, TRAIL_TONE = 0.5;

float occupied(ivec2 texel) { return sign(presentAt(uSamples, clamp(texel, ivec2(0), uLastSample)).live); }

// 1 if the samples around this one are empty, falling to 0 as they fill.
float loneliness(ivec2 texel) {
    float company = 0.0;
    ivec2 offset = ivec2(4, 1);
    for (int turn = 0; turn < 4; ++turn) {
        offset = ivec2(-offset.y, offset.x);
        company += occupied(texel + offset) + occupied(texel + 2 * offset.yx);
    }
    return max(1.0 - company / 2.0, 0.0);
}

void light(ivec2 texel, Memory memory, float share) {
    float shading = uAgeShading * (0.24 * memory.fading.z - 0.06);
    int colour = int(memory.colour);
#if AS_LIGHT
    vec3 root = vec3(ivec3(colour) >> ivec3(0, 8, 16) & 0xff) / 255.0, mean = root * root;
    float lighter = 1.0 + shading / MIDDLE_TONE, darker = TRAIL_TONE / MIDDLE_TONE;  // Light is the cube of tone.
    vec3 alive = mean * (lighter * lighter * lighter), dead = mean * (darker * darker * darker);
#else
    float hue = (float(colour & 0x3ff) + 0.5) / 1024.0, tone = float(colour >> 10 & 0xff) / 255.0;
    float chroma = float(colour >> 18) / 63.0;
    vec3 alive = lookUp(hue, min(visibleTone(tone) + shading * chroma, 1.0), chroma);
    // Taken from the palette at a low tone, not dimmed from the cell's colour, which would turn it grey.
    vec3 dead = lookUp(hue, TRAIL_TONE, chroma);
#endif

    share = mix(memory.lastShare, share, uEased);
#if BOOST
    if (share > 0.0) share = max(share, 0.9 * loneliness(texel));
#endif
    vec4 cells = vec4(INK == 1 ? uInk : alive, 1.0) * share;
    STORE(oCells, texel, sqrt(cells));
#if HAZE
    float lasting = memory.fading.y, trail = 0.6 * memory.fading.x + (0.7 * lasting * lasting + 0.13) * lasting;
    STORE(oSharpHaze, texel, vec4(sqrt(dead * (uTrails * trail) + uTightGlow * cells.rgb), 0.0));
#endif
}
