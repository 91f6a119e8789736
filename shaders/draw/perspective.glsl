// A camera that is turned or tilted, for compose.frag.
#include "draw/lens.glsl"

flat in vec4 vAxes, vCentres, vLean;
flat in vec2 vPeriod;
flat in vec3 vSkyGlow;

struct Sight {
    Place place;
    float visibility;
    vec3 air;  // The light of the fog, which is thickest on the horizon.
};

Sight sightAt(vec2 pixel) {
    Lens lens = lensOf(vAxes, vCentres, vLean, vPeriod);
    float height = nearnessAt(lens, pixel), nearness = max(height, lens.fog);
    vec2 ground = groundAt(lens, pixel, nearness);
    // What a pixel to the right and a pixel down are in samples.
    vec2 right = lens.axes[0] / nearness;
    vec2 down = lens.axes * vec2(-ground.x * lens.lean, lens.stretch / nearness) / nearness;
    Place place = Place(folded(lens, lens.centre + lens.axes * ground), inversesqrt(right * right + down * down));

    float fog = 1.0 / (1.0 + 30.0 * (height - 0.1) * (height - 0.1));
    return Sight(place, visibility(lens, ground, nearness), vSkyGlow * (fog * fog));
}

// Where a pixel holds several samples, the four nearest would sparkle.
vec4 fromAfar(vec4 cell, Place place) {
    float samples = inversesqrt(place.size.x * place.size.y);
    vec4 mean = textureLod(uDistant, place.position / (vLastSample + 1.0), log2(samples) - 0.5);
    return mix(cell, mean, smoothstep(1.1, 2.2, samples));
}
