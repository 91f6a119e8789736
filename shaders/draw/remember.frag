#version 330
// Turns a sample's sums into means, and carries its past forward. The old textures may cover another area, at another
// scale, if the camera has moved.

uniform usampler2DArray uSamples;  // See src/core/samples.hpp.
uniform sampler2D uOldPresent, uOldPast;
uniform float uCellsPerSample;
uniform bool uContinues;  // False for a world that has no past.
uniform float uOldScale;
uniform vec2 uOldOffset;
uniform float uElapsed;  // Generations; 0 after an edit or a move of the camera.
uniform vec3 uKept;      // What that time leaves of the short trail, the long trail and youth.

// The mean of the colour layers, and the live share. The colour outlives its cell, for the trail's sake.
layout(location = 0) out vec4 present;
// The short trail, the long trail, youth, and the live share one generation ago.
layout(location = 1) out vec4 past;

const float COLOUR_SCALE = 1023.0, CELL_WEIGHT = 256.0;
// Cells of trail for each live cell of a large sample. With this a soup is about as bright from afar as from near.
const float TRAIL_REACH = 2.4;

float sumIn(int layer) { return float(int(texelFetch(uSamples, ivec3(gl_FragCoord.xy, layer), 0).r)); }

void main() {
    ivec2 old = ivec2(floor(gl_FragCoord.xy * uOldScale + uOldOffset)), oldSize = textureSize(uOldPresent, 0);
    bool known = uContinues && all(lessThan(uvec2(old), uvec2(oldSize)));
    old = clamp(old, ivec2(0), oldSize - 1);
    vec4 oldPresent = known ? texelFetch(uOldPresent, old, 0) : vec4(0.0);
    vec4 oldPast = known ? texelFetch(uOldPast, old, 0) : vec4(0.0);

    float live = sumIn(0) / CELL_WEIGHT;
    // The floor keeps a lone cell in a vast sample within the range of a half float.
    float share = live > 0.0 ? max(live / uCellsPerSample, 1e-4) : 0.0;
    present = vec4(live > 0.0 ? vec3(sumIn(1), sumIn(2), sumIn(3)) / (live * COLOUR_SCALE) : oldPresent.xyz, share);

    bool stepped = known && uElapsed > 0.0;
    // For a single cell this is 1 at a birth or a death. In a larger sample, where most of those cancel, the change in
    // the count is about the root of their number.
    float change = abs(share - oldPresent.w) * uCellsPerSample;
    float turnover = stepped ? min(change * inversesqrt(max(live, 1.0)), 1.0) : 0.0;
    float stirred = turnover * min(TRAIL_REACH * max(share, oldPresent.w), 1.0);
    past.x = max(oldPast.x * uKept.x, stirred);
    past.y = max(oldPast.y * uKept.y, 0.45 * stirred);
    past.y += (stirred - past.y) * 0.12 * step(past.y, stirred);  // It builds up where much has been happening.
    bool born = uCellsPerSample > 1.0 ? share > 0.0 : share > oldPresent.w;  // A cell that is dying grows no younger.
    past.z = known ? max(oldPast.z * uKept.z, born ? turnover : 0.0) : 0.4;
    // An edit shows at once; only a step is eased.
    past.w = stepped ? oldPresent.w : known && change < 0.5 ? oldPast.w : share;
}
