#version 430
// Adds up the cells behind each sample of a picture (see src/core/samples.hpp). A sample is 2^uLevel cells square.
//
// A thread takes a strip across a block, as high as a sample or as the block, and visits only those square patches of
// it that hold life. It counts every cell, which is cheap, but reads the colour of only one live cell in each of up to
// eight bands of a patch.

#include "storage/blocks.glsl"
#include "world/shown_colour.glsl"
#include "draw/palette.glsl"

layout(local_size_x = 64) in;
layout(binding = 2, r32ui) uniform uimage2DArray uSamples;

uniform int uLevel;
uniform ivec2 uSampleCorner, uSampleCount;

const float COLOUR_SCALE = 1023.0;

// Values that may be averaged: the light that is drawn, or else tone, and chroma times the hue's vector.
vec3 summable(uint colour) {
    float hue = float(hueOf(colour)) / float(HUE_TURN), tone = float(toneOf(colour)) / 255.0;
    float chroma = float(chromaOf(colour)) / 255.0, angle = (hue - 0.5) * 6.2831853;  // GLSL's sine is best near 0.
    return AS_LIGHT == 1 ? lookUp(hue, visibleTone(tone), chroma) : vec3(tone, -chroma * vec2(cos(angle), sin(angle)));
}

void addPatch(Block block, ivec2 corner, int side, uvec4 columns) {
    ivec2 target = (block.origin + corner - uSampleCorner) >> uLevel;
    if (any(greaterThanEqual(uvec2(target), uvec2(uSampleCount)))) return;

    int bandRows = max(side >> 3, 1), live = 0;
    vec3 sums = vec3(0.0);
    for (int band = corner.y; band < corner.y + side; band += bandRows) {
        ivec4 counts = ivec4(0);
        ivec2 example = ivec2(0);
        for (int y = band; y < band + bandRows; ++y) {
            uvec4 row = loadRow(block, y) & ownCells(block, y) & columns;
            counts += bitCount(row);
            if (anyCell(row)) example = ivec2(firstCell(row), y);
        }
        int count = counts.x + counts.y + counts.z + counts.w;
        if (count > 0) sums += float(count) * summable(colourAt(block, example));
        live += count;
    }

    uvec4 totals = uvec4(ivec4(live, round(sums * COLOUR_SCALE)));
    for (int layer = 0; layer < 4; ++layer) imageAtomicAdd(uSamples, ivec3(target, layer), totals[layer]);
}

void main() {
    int patchLevel = min(uLevel, 6), side = 1 << patchLevel;
    int thread = int(gl_GlobalInvocationID.x), index = uFirstBlock + (thread >> (6 - patchLevel));
    if (index >= uEndBlock) return;
    Block block = blockAt(index);
    int top = (thread << patchLevel) & (BLOCK_ROWS - 1);

    uvec4 occupied = uvec4(0u);
    for (int y = top; y < top + side; ++y) occupied |= loadRow(block, y) & ownCells(block, y);
    while (anyCell(occupied)) {
        int left = firstCell(occupied) & -side;
        uvec4 columns = firstCells(left + side) & ~firstCells(left);
        occupied &= ~columns;
        addPatch(block, ivec2(left, top), side, columns);
    }
}
