// A colour job: every cell as a first generation is coloured, at random, with the spectrum's gradient, or in Age all
// alike.
#include "common/hash.glsl"
#include "common/colour.glsl"

uniform uvec2 uPaintKey;
uniform uint uFlatColour;  // For every cell, unless it is 0.
uniform bool uSpectrum, uMirrored, uVertical;
uniform uint uGradientHue;
uniform ivec2 uGradientCorner;
uniform uvec2 uGradientPerCell;  // 2^31 is one repeat, so that a word wraps after a pair: there and back.

uint gradientAt(ivec2 cell) {
    uvec2 inPair = uvec2(cell - uGradientCorner) * uGradientPerCell >> 15;
    uvec2 along = (uMirrored ? inPair ^ (inPair >> 16) * 0xffffu : inPair) & 0xffffu;
    if (uVertical) along = along.yx;
    return makeColour(uGradientHue + along.x, DARKEST_VIVID_TONE + (along.y * VIVID_TONES >> 16), FULL_CHROMA);
}

uvec4 jobCells(Block block, int y) { return occupiedIn(uCells, block, y); }

uint jobColour(Block block, ivec2 offset) {
    ivec2 cell = block.origin + offset;
    uint varied = uSpectrum ? gradientAt(cell) : vividColour(cellHash(uPaintKey, cell));
    return uFlatColour != 0u ? uFlatColour : varied;
}
