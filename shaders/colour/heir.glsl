// What a mode that stores colour is given. Such a mode's file defines
//
//   const bool NEEDS_SOURCES      whether a cell with no sources should get a random colour instead
//   uint modeColour(Heir cell)    the colour of a cell that neither persists nor mutates
//
// Modes are pure functions in GLSL 330, in integers only, so that every GPU gives the same bits.

#include "common/hash.glsl"
#include "common/colour.glsl"

// A cell that is to get a colour.
struct Heir {
    ivec2 position;
    uint hash;  // Fresh for each cell and generation; draw() makes separate choices from it.
    bool born;
    uint previous;  // Its own colour, unless it is newborn.
    // The colours of the live cells that it inherits from, in reading order. MAX_SOURCES is the most that the rule allows.
    // Loops run to that constant and test `count`, which keeps the array in registers.
    int count;
    uint sources[MAX_SOURCES];
};

uint randomColour(Heir cell) { return vividColour(draw(cell.hash, FOR_COLOUR)); }

// Swaps a random source into the first place.
void drawSource(inout Heir cell) {
    int wanted = int(below(draw(cell.hash, FOR_SOURCE), uint(cell.count)));
    uint first = cell.sources[0];
    for (int i = 1; i < MAX_SOURCES; ++i) {
        cell.sources[0] = i == wanted ? cell.sources[i] : cell.sources[0];
        cell.sources[i] = i == wanted ? first : cell.sources[i];
    }
}

// The sources' mean hue, tone and chroma. Each is rounded up with a probability equal to its fraction, so that
// repeated means do not drift.
uvec3 fairMeans(Heir cell) {
    uint count = uint(cell.count);
    uvec3 sums = uvec3(below(draw(cell.hash, FOR_HUE), count), below(draw(cell.hash, FOR_TONE), count),
                       below(draw(cell.hash, FOR_CHROMA), count));
    for (int i = 0; i < MAX_SOURCES; ++i) {
        uint source = i < cell.count ? cell.sources[i] : 0u;
        sums += uvec3(hueOf(source), toneOf(source), chromaOf(source));
    }
    return sums / max(count, 1u);
}
