#version 430
// Adds up the cells behind each sample of a picture (see src/core/samples.hpp). A sample is 2^uLevel cells square.
//
// A thread takes a patch of a block: a whole sample, or as much of one as a block's height allows. It counts every
// cell, which is cheap, but reads the colour of only one live cell in each of up to eight bands of rows.

#include "storage/blocks.glsl"
#include "world/shown_colour.glsl"

layout(local_size_x = 64) in;
layout(binding = 2, r32ui) uniform uimage2DArray uSamples;

uniform int uLevel;
uniform ivec2 uSampleCorner, uSampleCount;

const float COLOUR_SCALE = 1023.0;

// Tone, and chroma times the hue's vector: values that may be averaged.
vec3 summable(uint colour) {
    float angle = float(hueOf(colour)) * (6.2831853 / float(HUE_TURN)) - 3.1415927;  // GLSL's sine is best near 0.
    return vec3(float(toneOf(colour)), -float(chromaOf(colour)) * vec2(cos(angle), sin(angle))) / 255.0;
}

void main() {
    int patchLevel = min(uLevel, 6), side = 1 << patchLevel;
    int acrossBits = (WORDS == 4 ? 7 : 6) - patchLevel, patchBits = acrossBits + 6 - patchLevel;
    int thread = int(gl_GlobalInvocationID.x), index = uFirstBlock + (thread >> patchBits);
    if (index >= uEndBlock) return;
    Block block = blockAt(index);
    ivec2 corner = (ivec2(thread, thread >> acrossBits) << patchLevel) & ivec2(BLOCK_WIDTH - 1, BLOCK_ROWS - 1);
    ivec2 target = (block.origin + corner - uSampleCorner) >> uLevel;
    if (any(greaterThanEqual(uvec2(target), uvec2(uSampleCount)))) return;

    uvec4 columns = firstCells(corner.x + side) & ~firstCells(corner.x);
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
    if (live == 0) return;

    uvec4 totals = uvec4(ivec4(live, round(sums * COLOUR_SCALE)));
    for (int layer = 0; layer < 4; ++layer) imageAtomicAdd(uSamples, ivec3(target, layer), totals[layer]);
}
