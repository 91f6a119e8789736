// The light of a sample, for remember.glsl. Both targets hold roots: see roots.glsl.
#include "draw/dim_light.glsl"

uniform ivec2 uLastSample;
uniform float uEased;  // How far the last generation has eased in, from 0 to 1.
uniform float uAgeShading, uTrails, uTightGlow;
uniform vec3 uInk;  // With INK, the colour of every cell.
uniform sampler2D uExposure;  // If it EXPOSES: see exposure.glsl.

FLOAT_TARGET(1, oCells);  // Light times the live share, and that share.
#if HAZE
FLOAT_TARGET(2, oSharpHaze);  // The trail and the tight glow, before haze.glsl softens them; and the white in that.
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
    float lighter = 1.0 + shading / MIDDLE_TONE, darker = TRAIL_TONE / MIDDLE_TONE;  // Light is the cube of tone.
    vec3 alive = lightIn(memory.colour) * (lighter * lighter * lighter);
    vec3 dead = lightIn(memory.colour) * (darker * darker * darker);
#if !AS_LIGHT
    vec3 cell = hueToneChromaIn(memory.colour);
    bool isCell = (memory.colour & IS_LIGHT) == 0u;
    alive = isCell ? lookUp(cell.x, min(visibleTone(cell.y) + shading * cell.z, 1.0), cell.z) : alive;
    // Taken from the palette at a low tone, not dimmed from the cell's colour, which would turn it grey.
    dead = isCell ? lookUp(cell.x, TRAIL_TONE, cell.z) : dead;
#endif

    share = mix(memory.lastShare, share, uEased);
    if (HAZE == 1 && AS_LIGHT == 0) alive = mix(withoutOlive(alive), alive, share);  // A dying cell is dim too.
#if EXPOSES
    float gain = texelFetch(uExposure, ivec2(0), 0).x;
    share *= gain / (1.0 + share * (gain - 1.0));
#endif
#if BOOST
    if (share > 0.0) share = max(share, 0.9 * loneliness(texel));
#endif
    vec4 cells = vec4(INK == 1 ? uInk : alive, 1.0) * share;
    STORE(oCells, texel, sqrt(cells));
#if HAZE
    float lasting = memory.fading.y, trail = 0.75 * memory.fading.x + (0.85 * lasting * lasting + 0.14) * lasting;
    vec3 haze = dead * (uTrails * trail) + uTightGlow * cells.rgb;
    STORE(oSharpHaze, texel, sqrt(vec4(haze, weakest(haze))));
#endif
}
