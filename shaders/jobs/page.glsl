// For the fragment shaders that are drawn over a page of the world's textures.
#include "storage/blocks.glsl"

uniform ivec2 uPageCorner;  // In cells.

// Finds the block, and the place within it, of a texel that is so many cells wide.
bool locate(int texelWidth, out Block block, out ivec2 offset) {
    ivec2 home = uPageCorner + ivec2(gl_FragCoord.xy) * ivec2(texelWidth, 1);
    bool found = blockHolding(home, block);
    offset = home - block.home;
    return found;
}
