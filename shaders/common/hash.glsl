// The GPU's copy of src/core/hash.hpp. Scenes and links depend on these exact values: they must never change.

const uint FOR_MUTATION = 1u, FOR_COLOUR = 2u, FOR_SOURCE = 3u, FOR_HUE = 4u, FOR_TONE = 5u, FOR_CHROMA = 6u, FOR_STATE = 7u;

uint mixBits(uint bits) {
    bits = (bits ^ bits >> 16) * 0x7feb352du;
    bits = (bits ^ bits >> 15) * 0x846ca68bu;
    return bits ^ bits >> 16;
}

uint cellHash(uvec2 key, ivec2 cell) {
    uint row = mixBits(uint(cell.y) + key.x);
    return mixBits(mixBits(row + uint(cell.x)) ^ key.y ^ row);
}

uint draw(uint hash, uint purpose) { return mixBits(hash + purpose * 0x9e3779b9u); }

// A number from 0 to count - 1, for a count of at most 256.
uint below(uint bits, uint count) { return (bits >> 8) * count >> 24; }

bool happens(uint bits, uint threshold) { return bits >> 1 < threshold; }
