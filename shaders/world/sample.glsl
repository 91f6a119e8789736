// Adds up the cells behind the samples of a picture (see src/core/samples.hpp). A sample is 2^uLevel cells square, and
// a patch is the part of it within one block. Every cell is counted, which is cheap, but the colour is read of only one
// in each of up to eight bands of a patch.
#include "world/shown_colour.glsl"
#include "draw/palette.glsl"

uniform int uLevel;

const float COLOUR_SCALE = 1023.0, CELL_WEIGHT = 256.0;

// Values that may be averaged: the light that is drawn, or else tone, and chroma times the hue's vector.
vec3 summable(uint colour) {
    float hue = float(hueOf(colour)) / float(HUE_TURN), tone = float(toneOf(colour)) / 255.0;
    float chroma = float(chromaOf(colour)) / 255.0, angle = (hue - 0.5) * 6.2831853;  // GLSL's sine is best near 0.
    return AS_LIGHT == 1 ? lookUp(hue, visibleTone(tone), chroma) : vec3(tone, -chroma * vec2(cos(angle), sin(angle)));
}

float brightnessOfDying(float state) {
    float left = (float(STATES) - state) / float(max(STATES - 2, 1));
    return 0.04 + 0.36 * left * left;
}

uvec4 patchTotals(Block block, ivec2 corner, int side) {
    uvec4 columns = firstCells(corner.x + side) & ~firstCells(corner.x);
    int bandRows = max(side >> 3, 1);
    vec4 sums = vec4(0.0);
    for (int band = corner.y; band < corner.y + side; band += bandRows) {
        int alive = 0, dying = 0, dyingSteps = 0;
        ivec2 example = ivec2(0);
        for (int y = band; y < band + bandRows; ++y) {
            uvec4 row = ownRow(block, y, 0) & columns, fading = uvec4(0u);
            for (int plane = 1; plane < PLANES; ++plane) {
                uvec4 bits = ownRow(block, y, plane) & columns;
                fading |= bits;
                dyingSteps += cellsIn(bits) << (plane - 1);
            }
            alive += cellsIn(row);
            dying += cellsIn(fading);
            if (anyCell(row | fading)) example = ivec2(firstCell(row | fading), y);
        }
        float weight = float(alive);
        if (dying > 0) weight += float(dying) * brightnessOfDying(1.0 + float(dyingSteps) / float(dying));
        if (weight > 0.0) sums += weight * vec4(1.0, summable(colourAt(block, example)));
    }
    return uvec4(ivec4(round(sums * vec4(CELL_WEIGHT, vec3(COLOUR_SCALE)))));
}

// As a gathering job, for samples too large for sample.frag: the patches of 64x64 cells.
uvec4 jobResult(Block block, int item) { return patchTotals(block, ivec2(64 * item, 0), 64); }
