// A colour job: a shaped soup's hues, in regions. They swing to and fro along a span: outwards from the middle of a
// symmetric soup, and aslant across any other. Noise bends the bands.
#include "common/colour.glsl"
#include "world/soups/curves.glsl"

uniform uvec2 uRegionKey;
uniform int uHueStart, uHueSpan, uScatter, uSwing, uSwingPhase;

int phaseOfHue(ivec2 place) {
    int noise = noiseAt(uRegionKey, place, uScale * 2 / 5) - HALF;
    // Wedges that are turned, and not mirrored, would meet with different noise.
    if (uSymmetry != NO_SYMMETRY) return phaseOut(polarOf(place), uSwing) + (uSymmetry == TURNS ? 0 : noise >> 2);
    int across = partOf(place.x, uPeriod.x, uSwing).z, down = partOf(place.y, uPeriod.y, uSwing).z;
    return across + (zigzag(down + shareAt(uRegionKey, 0, -1)) >> 2) + (noise >> 1);
}

uvec4 jobCells(Block block, int y) { return occupiedIn(uCells, block, y); }

uint jobColour(Block block, ivec2 offset) {
    ivec2 place = placeOf(block.origin + offset);
    uint own = vividColour(cellHash(uRegionKey, place));
    uint hue = uint(uHueStart + (zigzag(phaseOfHue(place) + uSwingPhase) * uHueSpan >> 12));
    return makeColour(hue + (hueOf(own) * uint(uScatter) >> 16), uScatter > 0 ? toneOf(own) : MIDDLE_TONE, FULL_CHROMA);
}
