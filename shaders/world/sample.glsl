// patchAt(Block, ivec2 corner): the CellSample of a cell or, AS_LIGHT, the LightSample of a patch of them. See
// src/core/samples.hpp.
#include "world/sample_place.glsl"
#include "world/shown_colour.glsl"

uniform int uStates;
uniform vec2 uFading;  // Weights::least and Weights::span.

float weightOfDying(float state) {
    float left = (float(uStates) - state) / float(max(uStates - 2, 1));
    return uFading.x + uFading.y * left * left;
}

#if AS_LIGHT
#include "draw/palette.glsl"

vec3 lightOf(uint colour) {
    float hue = float(hueOf(colour)) / float(HUE_TURN), tone = float(toneOf(colour)) / 255.0;
    return lookUp(hue, visibleTone(tone), float(chromaOf(colour)) / 255.0);
}

#ifdef VARIES_BY_CELL
// One cell cannot stand for a few others here: a signal would flicker as it ran along its wire.
vec4 everyCellOf(Block block, ivec2 corner, int side, uvec4 columns) {
    vec4 sums = vec4(0.0);
    for (int y = corner.y; y < corner.y + side; ++y) {
        uvec4 live = ownRow(block, y, 0);
        for (uvec4 cells = occupiedIn(uCells, block, y) & columns; anyCell(cells);) {
            ivec2 cell = ivec2(takeCell(cells), y);
            float weight = hasCell(live, cell.x) ? 1.0 : weightOfDying(float(stateAt(block, cell)));
            sums += weight * vec4(lightOf(colourAt(block, cell)), 1.0);
        }
    }
    return sums;
}
#endif

// Every cell is counted, which is cheap, but the colour is read of only one in each of up to eight bands.
vec4 patchAt(Block block, ivec2 corner) {
    int side = 1 << patchLevel(), bandRows = max(side >> 3, 1);
    uvec4 columns = firstCells(corner.x + side) & ~firstCells(corner.x);
#ifdef VARIES_BY_CELL
    if (side <= 8) return everyCellOf(block, corner, side, columns);
#endif
    vec4 sums = vec4(0.0);
    for (int band = corner.y; band < corner.y + side; band += bandRows) {
        int alive = 0, dying = 0, dyingSteps = 0;
        ivec2 example = ivec2(0);
        for (int y = band; y < band + bandRows; ++y) {
            uvec4 row = ownRow(block, y, 0) & columns, fading = uvec4(0u);
            for (int plane = 1; plane < PLANES; ++plane) {
                uvec4 bits = ownRow(block, y, plane) & columns & ~row;
                fading |= bits;
                dyingSteps += cellsIn(bits) << (plane - 1);
            }
            alive += cellsIn(row);
            dying += cellsIn(fading);
            if (anyCell(row | fading)) example = ivec2(firstCell(row | fading), y);
        }
        float weight = float(alive);
        if (dying > 0) weight += float(dying) * weightOfDying(1.0 + float(dyingSteps) / float(dying));
        if (weight > 0.0) sums += weight * vec4(lightOf(colourAt(block, example)), 1.0);
    }
    return sums;
}

#else

uvec4 patchAt(Block block, ivec2 cell) {
    uint weight = hasCell(ownRow(block, cell.y, 0), cell.x) ? 255u : 0u, state = stateAt(block, cell);
    if (weight == 0u && state > 1u) weight = uint(255.0 * weightOfDying(float(state)) + 0.5);
    if (weight == 0u) return uvec4(0u);
    uint colour = colourAt(block, cell);
    return uvec4(weight | hueOf(colour) >> 6 << 8 | toneOf(colour) << 18 | chromaOf(colour) >> 2 << 26);
}

#endif
