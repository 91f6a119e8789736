#version 430
// Fills the selected blocks with a soup.

#include "common/hash.glsl"
#include "storage/blocks.glsl"
#include "storage/cell_image.glsl"
#include "storage/row_threads.glsl"

uniform ivec4 uArea;  // Left, top, width, height.
uniform uvec2 uSoupKey;
uniform uint uLiveThreshold;

void main() {
    Block block = blockAt(blockIndex());
    ivec2 first = block.origin + ivec2(0, rowInBlock()), inArea = first - uArea.xy;
    if (inArea.y < 0 || inArea.y >= uArea.w) return;

    uvec4 row = uvec4(0u);
    for (int bit = 0; bit < 32; ++bit) {
        for (int word = 0; word < WORDS; ++word) {
            row[word] |= uint(happens(cellHash(uSoupKey, first + ivec2(32 * word + bit, 0)), uLiveThreshold)) << bit;
        }
    }
    storeRow(block.home + ivec2(0, rowInBlock()), row & firstCells(uArea.z - inArea.x) & ~firstCells(-inArea.x));
}
