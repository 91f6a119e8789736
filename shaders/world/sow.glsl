// A row job: a soup. The file given as SOUP defines bool sownAt(ivec2 cell).
#include "common/hash.glsl"

uniform ivec4 uArea;  // Left, top, width, height.
uniform uvec2 uSoupKey;
uniform uint uLiveThreshold;

uint lastHash;

bool drawsLife(ivec2 lot) { return happens(lastHash = cellHash(uSoupKey, lot), uLiveThreshold); }

#ifdef SOWS_STATES
uniform uvec4 uSownStates[16];  // A byte each: see sownStates() in src/core/rules/rule.hpp.

// Of the cell that drew life last.
uint sownState() {
    uint index = draw(lastHash, FOR_STATE) >> 24;
    return uSownStates[index >> 4][index >> 2 & 3u] >> (8u * (index & 3u)) & 0xffu;
}
#else
uint sownState() { return 1u; }
#endif

#include SOUP

void jobRow(Block block, int y, out uvec4 planes[PLANES]) {
    ivec2 first = block.origin + ivec2(0, y);
    ivec4 columns = first.x + ivec4(0, 32, 64, 96);
#if SEAM != 0  // The spare bits of a torus repeat the start of the row.
    columns = uGridCorner.x + (columns - uGridCorner.x) % uGridSize.x;
#endif
    for (int plane = 0; plane < PLANES; ++plane) planes[plane] = uvec4(0u);
    for (int bit = 0; bit < 32; ++bit) {
        for (int word = 0; word < WORDS; ++word) {
            bool lives = sownAt(ivec2(columns[word], first.y));
            uint bits = lives && uint(columns[word] - uArea.x) < uint(uArea.z) ? 2u * sownState() - 1u : 0u;
            for (int plane = 0; plane < PLANES; ++plane) planes[plane][word] |= (bits >> plane & 1u) << bit;
        }
        ++columns;
#if SEAM != 0
        columns -= uGridSize.x * ivec4(equal(columns, ivec4(uGridCorner.x + uGridSize.x)));
#endif
    }
    for (int plane = 0; plane < PLANES; ++plane) planes[plane] &= maskIf(uint(first.y - uArea.y) < uint(uArea.w));
}
