// A colour is one word: hue in the low 16 bits, then 8 of tone, then 8 of chroma (see src/core/colour.hpp).

const uint HUE_TURN = 65536u;
const uint DARKEST_VIVID_TONE = 160u, VIVID_TONES = 48u, MIDDLE_TONE = 184u, FULL_CHROMA = 255u;

uint hueOf(uint colour) { return colour & 0xffffu; }
uint toneOf(uint colour) { return colour >> 16 & 0xffu; }
uint chromaOf(uint colour) { return colour >> 24; }

// The hue may lie outside the first turn.
uint makeColour(uint hue, uint tone, uint chroma) { return hue & 0xffffu | tone << 16 | chroma << 24; }

uint vividWithHue(uint hue) { return makeColour(hue, MIDDLE_TONE, FULL_CHROMA); }

// The vivid colour that 32 random bits stand for.
uint vividColour(uint bits) {
    return makeColour(bits, DARKEST_VIVID_TONE + ((bits >> 16) * VIVID_TONES >> 16), FULL_CHROMA);
}
