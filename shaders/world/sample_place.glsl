// Where the cells of a block fall among the samples of a picture: see src/core/samples.hpp.
//
// A sample is 2^uLevel cells square. A patch is a sample or, of a sample larger than 64x64 cells, that much of it.
#include "storage/blocks.glsl"

uniform int uLevel;
uniform ivec2 uSampleCorner, uSampleCount;

const int PATCH_LEVEL = 6, PATCHES_ACROSS = 256;

int patchLevel() { return AS_LIGHT == 1 ? min(uLevel, PATCH_LEVEL) : 0; }

// It may lie outside the picture.
ivec2 sampleHolding(Block block, ivec2 offset) { return (block.origin + offset - uSampleCorner) >> uLevel; }

// Patches are numbered from uFirstBlock on, in reading order within each block. Returns the index of the block, and
// the corner of the patch within it.
int blockOfPatch(int number, out ivec2 corner) {
    int level = patchLevel(), across = (WORDS == 4 ? 7 : 6) - level, down = 6 - level;
    corner = (ivec2(number, number >> across) << level) & ivec2(BLOCK_WIDTH - 1, BLOCK_ROWS - 1);
    return uFirstBlock + (number >> (across + down));
}

// Where a patch of a larger sample waits to be added to it.
ivec2 texelOfPatch(int number) { return ivec2(number % PATCHES_ACROSS, number / PATCHES_ACROSS); }

vec4 clipPosition(vec2 inSamples) { return vec4(2.0 * inSamples / vec2(uSampleCount) - 1.0, 0.0, 1.0); }
