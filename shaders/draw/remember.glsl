// The pass that carries a sample's past forward and, if it LIGHTS, works out its light while that is at hand. The old
// textures may cover another area, at another scale, if the camera has moved. If it has zoomed across one pixel a cell,
// they are of the other kind too, and the pass CONVERTS them.
#include "draw/memory.glsl"

uniform SAMPLES uSamples, uOldSamples;
uniform usampler2D uOldMemory;
uniform float uCellsPerSample, uOldCellsPerSample;
uniform ivec2 uOldCount;  // Of the old samples; 0 for a world that has no past.
uniform float uOldScale;
uniform vec2 uOldOffset;
uniform bool uStepped;  // False after an edit or a move of the camera.
uniform vec3 uKept;     // What the time since then leaves of Memory.fading.

WORD_TARGET(0, oMemory);

#if LIGHTS
#include "draw/light.glsl"
#endif

// Cells of trail for each live cell of a large sample. With this a soup is about as bright from afar as from near.
const float TRAIL_REACH = 2.4;

// The floor keeps a lone cell in a vast sample from rounding to nothing.
float shareOf(float live, float cells) { return AS_LIGHT == 0 ? live : live > 0.0 ? clamp(live / cells, 1e-4, 1.0) : 0.0; }

vec3 fadingAfterStep(vec3 fading, float live, float share, float oldShare) {
    // By at least one step, or rounding would keep the last of a trail for ever.
    fading = max(min(fading * uKept, fading - 1.0 / FADING_STEPS), 0.0);
    // For a single cell this is 1 at a birth or a death. In a larger sample, where most of those cancel, the change in
    // the count is about the root of their number.
    float turnover = abs(share - oldShare);
    if (AS_LIGHT == 1) turnover = min(turnover * uCellsPerSample * inversesqrt(max(live, 1.0)), 1.0);
    float stirred = turnover * min(TRAIL_REACH * max(share, oldShare), 1.0);
    bool born = AS_LIGHT == 1 ? share > 0.0 : share > oldShare;  // A cell that is dying grows no younger.
    fading = max(fading, vec3(stirred, 0.45 * stirred, born ? turnover : 0.0));
    fading.y += 0.12 * max(stirred - fading.y, 0.0);  // It builds up where much has been happening.
    return fading;
}

void shade(ivec2 texel) {
    Present present = presentAt(uSamples, texel);
    float share = shareOf(present.live, uCellsPerSample);

    ivec2 old = ivec2(floor((vec2(texel) + 0.5) * uOldScale + uOldOffset));
    Memory memory = Memory(0u, share, vec3(0.0, 0.0, 0.4));
    if (all(lessThan(uvec2(old), uvec2(uOldCount)))) {
        memory = unpackMemory(texelFetch(uOldMemory, old, 0).xy);
#if CONVERTS
        // Light cannot be turned back into a hue, so a single cell's trail keeps it until the cell next lives.
        if ((memory.colour & IS_LIGHT) == 0u) memory.colour = colourOfLight(lightOfCell(memory.colour));
        float oldShare = memory.lastShare = share;
#else
        float oldShare = shareOf(presentAt(uOldSamples, old).live, uOldCellsPerSample);
#endif
        if (uStepped) {
            memory.fading = fadingAfterStep(memory.fading, present.live, share, oldShare);
            memory.lastShare = oldShare;
        } else if (abs(share - oldShare) * uCellsPerSample >= 0.5) {
            memory.lastShare = share;  // An edit shows at once; only a step is eased.
        }
    }
    if (present.live > 0.0) memory.colour = present.colour;
    uvec2 words = packMemory(memory);
    STORE(oMemory, texel, words.xyxy);
#if LIGHTS
    light(texel, unpackMemory(words), share);  // As it is stored, so that lighting it again gives the same.
#endif
}
