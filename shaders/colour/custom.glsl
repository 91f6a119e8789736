// Runs a user's colour mode, which is given as USER_MODE and defines `Colour colour(Cell cell)`.

#include "colour/custom_interface.glsl"
#include USER_MODE

const bool NEEDS_SOURCES = true;

uniform int uGeneration;

Colour unpackedColour(uint word) {
    return Colour(float(hueOf(word)) * (360.0 / float(HUE_TURN)), float(toneOf(word)) / 255.0, float(chromaOf(word)) / 255.0);
}

// Tone and chroma are rounded up with a probability equal to their fraction, so that small changes add up.
uint packedColour(Colour given, float chance) {
    vec3 parts = vec3(given.hue, given.tone, given.chroma);
    parts = mix(parts, vec3(0.0, 0.7, 0.0), bvec3(uvec3(isnan(parts)) | uvec3(isinf(parts))));
    uvec2 bytes = uvec2(clamp(parts.yz, 0.0, 1.0) * 255.0 + mix(0.01, 0.99, chance));
    return makeColour(uint(fract(parts.x / 360.0) * float(HUE_TURN) + 0.5), bytes.x, bytes.y);
}

float shareOf(uint bits) { return float(bits >> 8) / 16777216.0; }

uint modeColour(Heir heir) {
    Cell cell;
    cell.position = heir.position;
    cell.generation = uGeneration;
    cell.born = heir.born;
    cell.previous = unpackedColour(heir.born ? heir.sources[0] : heir.previous);
    cell.count = heir.count;
    for (int i = 0; i < 9; ++i) cell.sources[i] = unpackedColour(i < MAX_SOURCES ? heir.sources[min(i, MAX_SOURCES - 1)] : 0u);
    cell.random = shareOf(draw(heir.hash, FOR_SOURCE));
    return packedColour(colour(cell), shareOf(draw(heir.hash, FOR_TONE)));
}
